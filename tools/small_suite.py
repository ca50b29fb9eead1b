"""A lit suite of small tests, and the configuration that runs it with mlir-opt and LLVM's FileCheck."""

from __future__ import annotations

from pathlib import Path

_BODIES = [
    """// CHECK-NEXT: %[[ALL:.*]] = tosa.concat %arg0, %arg0, %arg0
// CHECK-NEXT: return %[[ALL]]
func.func @f(%x: tensor<{n}x1xf32>) -> tensor<{n}x3xf32> {{
  %two = tosa.concat %x, %x {{axis = 1 : i32}} : (tensor<{n}x1xf32>, tensor<{n}x1xf32>) -> tensor<{n}x2xf32>
  %all = tosa.concat %two, %x {{axis = 1 : i32}} : (tensor<{n}x2xf32>, tensor<{n}x1xf32>) -> tensor<{n}x3xf32>
  return %all : tensor<{n}x3xf32>
}}""",
    """// CHECK: %[[C:.*]] = arith.constant {n} : i32
// CHECK-NOT: arith.addi
// CHECK: arith.muli %arg0, %[[C]]
func.func @f(%x: i32) -> i32 {{
  %zero = arith.constant 0 : i32
  %n = arith.constant {n} : i32
  %sum = arith.addi %x, %zero : i32
  %product = arith.muli %n, %sum : i32
  return %product : i32
}}""",
    """// CHECK-NEXT: arith.constant dense<1.000000e+00> : tensor<2x{n}xf32>
func.func @f() -> tensor<2x{n}xf32> {{
  %ones = arith.constant dense<1.0> : tensor<2x1x{n}xf32>
  %flat = tensor.collapse_shape %ones [[0, 1], [2]] : tensor<2x1x{n}xf32> into tensor<2x{n}xf32>
  return %flat : tensor<2x{n}xf32>
}}""",
    """// CHECK-NOT: scf.if
// CHECK: linalg.exp
func.func @f(%x: tensor<{n}xf32>) -> tensor<{n}xf32> {{
  %yes = arith.constant true
  %y = scf.if %yes -> tensor<{n}xf32> {{
    %e = linalg.exp ins(%x : tensor<{n}xf32>) outs(%x : tensor<{n}xf32>) -> tensor<{n}xf32>
    scf.yield %e : tensor<{n}xf32>
  }} else {{
    scf.yield %x : tensor<{n}xf32>
  }}
  return %y : tensor<{n}xf32>
}}""",
]


def write_suite(folder: Path, count: int, mlir_opt: str) -> None:
    """FileCheck is taken from beside mlir-opt."""
    heading = "// RUN: mlir-opt %s --canonicalize | FileCheck %s\n// CHECK-LABEL: func.func @f\n"
    for n in range(count):
        (folder / f"{n}.mlir").write_text(heading + _BODIES[n % len(_BODIES)].format(n=n + 2) + "\n")
    configuration = [
        "import lit.formats",
        "config.name, config.suffixes, config.test_format = 'llvm', ['.mlir'], lit.formats.ShTest()",
        f"config.environment['PATH'] = {str(Path(mlir_opt).resolve().parent)!r}",
    ]
    (folder / "lit.cfg.py").write_text("\n".join(configuration))
