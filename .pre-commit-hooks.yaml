- id: mlirlite-fmt
  name: format MLIR
  description: Formats .mlir files and the mlir blocks of Markdown files.
  entry: mlirlite-fmt
  language: python
  files: \.(mlir|md|markdown)$
  require_serial: true

- id: mlirlite-verify
  name: verify MLIR
  description: Reads and verifies .mlir files. Errors announced by an expected-error comment pass.
  entry: mlirlite-opt --verify-only
  args: [--split-input-file, --verify-diagnostics, --allow-unregistered-dialect]
  language: python
  files: \.mlir$
