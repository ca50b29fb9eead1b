// RUN: mlirlite-opt %s --tosa-attach-target | mlirlite-opt | FileCheck %s --check-prefix=BARE
// RUN: mlirlite-opt %s --tosa-attach-target --as-mlir-opt | mlirlite-opt | FileCheck %s --check-prefix=EMPTY
// RUN: mlirlite-opt %s --tosa-attach-target="specification_version=1.1.draft level=none profiles=pro_fp,pro_int extensions=bf16" | FileCheck %s
// RUN: not mlirlite-opt %s --tosa-attach-target=extensions=int64 --tosa-validate 2>&1 | FileCheck %s --check-prefix=EARLY

// BARE: #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [none], extensions = [none]>
// EMPTY: profiles = [], extensions = []>
// CHECK: #tosa.target_env<specification_version = "1.1.draft", level = none, profiles = [pro_fp, pro_int], extensions = [bf16]>
// EARLY: 'int64', which TOSA 1.0 lacks; add specification_version=1.1.draft
module {
}
