// RUN: mlirlite-opt %s --split-input-file | FileCheck %s
// RUN: mlirlite-opt %s --split-input-file | mlirlite-opt --split-input-file | FileCheck %s

// An op goes on over line breaks, and loses its comments.
// CHECK-LABEL: @several_lines
// CHECK-NEXT: %0 = demo.blend {mode = "a // b",
// CHECK-NEXT: {{^      }}weights = [1, 2]}
// CHECK-NEXT: {{^      }}ins(%arg0 : f32){{$}}
// CHECK-NEXT: {{^      }}-> f32
// CHECK-NEXT: {{^    }}return %0 : f32
func.func @several_lines(%x: f32) -> f32 {
  %5 = demo.blend {mode = "a // b",
      weights = [1, 2]}
      ins(%x : f32) // not %this, nor {
      -> f32
  return %5 : f32
}

// CHECK-LABEL: @one_line
// CHECK-NEXT: %0 = demo.first : i32
// CHECK-NEXT: demo.second %0
// CHECK-NEXT: %1, %2 = demo.third %0 : i32
// CHECK-NEXT: "demo.fourth"(%2)
// CHECK-NEXT: demo.fifth
// CHECK-NEXT: call @one_line()
// CHECK-NEXT: demo.sixth
// CHECK-NEXT: return
func.func @one_line() {
  %7 = demo.first : i32 demo.second %7 %8, %9 = demo.third %7 : i32 "demo.fourth"(%9) : (i8) -> ()
  demo.fifth call @one_line() : () -> () demo.sixth return
}

// What looks like an op can be an argument.
// CHECK-LABEL: @names_of_ops
// CHECK-NEXT: %0 = demo.operator "other.add"(%arg0) : (f32) -> f32
// CHECK-NEXT: %1 = demo.reduce %0 applies other.add across [0]
// CHECK-NEXT: %2 = demo.map { arith.addf } ins(%1)
// CHECK-NEXT: %3 = demo.map { math.exp {fast} } ins(%2)
// CHECK-NEXT: demo.pick kind = other.max, other.min
func.func @names_of_ops(%x: f32) {
  %1 = demo.operator "other.add"(%x) : (f32) -> f32
  %2 = demo.reduce %1 applies other.add across [0]
  %3 = demo.map { arith.addf } ins(%2)
  %4 = demo.map { math.exp {fast} } ins(%3)
  demo.pick kind = other.max, other.min
  return
}

// CHECK-LABEL: @comparisons
// CHECK-NEXT: demo.guard affine_set<(d0) : (d0 >= 0, d0 <= 4)>(%arg0)
// CHECK-NEXT: demo.require %arg0 < 4, %arg0 > 0 => !demo.token
// CHECK-NEXT: return
func.func @comparisons(%i: index) {
  demo.guard affine_set<(d0) : (d0 >= 0, d0 <= 4)>(%i)
  demo.require %i < 4, %i > 0 => !demo.token
  return
}

// A colon after a successor does not make it a label.
// CHECK-LABEL: @branches
// CHECK-NEXT: demo.invoke to ^bb2(%arg0 : i32) unwind ^bb1 : () -> ()
// CHECK-NEXT: ^bb1: // pred: ^bb0
// CHECK-NEXT: demo.switch %arg0, [
// CHECK-NEXT: default: ^bb2(%arg0 : i32)
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb2(%0: i32): // 2 preds: ^bb0, ^bb1
func.func @branches(%x: i32) {
  demo.invoke to ^done(%x : i32) unwind ^failed : () -> ()
^failed:
  demo.switch %x, [
    default: ^done(%x : i32)
  ]
^done(%y: i32):
  return
}

// CHECK-LABEL: @clauses
// CHECK-NEXT: %0 = demo.switch %arg0 -> i32
// CHECK-NEXT: {{^    }}case 1 {
// CHECK-NEXT: demo.yield %arg0
// CHECK-NEXT: }
// CHECK-NEXT: {{^    }}default {
// CHECK-NEXT: demo.stop
// CHECK-NEXT: } {demo.note} : tensor<?xf32>{%arg0}
func.func @clauses(%x: i32) {
  %3 = demo.switch %x -> i32
  case 1 { demo.yield %x }
  default { demo.stop } {demo.note} : tensor<?xf32>{%x}
  return
}

// -----

// A region may drop its own dialect's prefix.
// CHECK-LABEL: demo.script
// CHECK-NEXT: %0 = lookup "x"
// CHECK-NEXT: print %0
// CHECK-NEXT: %1 = other.op
// CHECK-NEXT: yield %1
demo.script {
  %4 = lookup "x"
  print %4
  %5 = other.op
  yield %5
}

// CHECK: demo.global @g : i32{{$}}
// CHECK-NEXT: demo.global @h : !word = 1
demo.global @g : i32
!word = i32
demo.global @h : !word = 1
