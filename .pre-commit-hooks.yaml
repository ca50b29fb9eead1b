- id: mlirlite-fmt
  name: format MLIR
  description: Formats .mlir files and the mlir blocks of Markdown files.
  entry: mlirlite-fmt
  language: python
  files: \.(mlir|md|markdown)$
  require_serial: true

- id: mlirlite-verify
  name: verify MLIR
  description: Reads and verifies .mlir files. A lit test is taken as its own RUN lines take it.
  entry: mlirlite-opt --verify-only --follow-run-lines
  language: python
  files: \.mlir$
