// RUN: mlirlite-opt %s --symbol-dce | FileCheck %s

#table = [@behind_alias]

// CHECK: demo.global "private" @unused
demo.global "private" @unused : i32

// CHECK-NEXT: demo.func @main
demo.func @main() {
  demo.launch @kernels::@"nested one", #table, "@in_string"
}

// CHECK: module @kernels
// CHECK-NEXT: func.func private @"nested one"
// CHECK-NEXT: }
module @kernels {
  func.func private @"nested one"()
  func.func private @unmentioned()
}

// CHECK-NEXT: func.func private @behind_alias
// CHECK-NEXT: demo.module
// CHECK-NEXT: func.func private @may_be_exported
func.func private @behind_alias()
func.func private @in_string()
demo.module {
  func.func private @may_be_exported()
}
