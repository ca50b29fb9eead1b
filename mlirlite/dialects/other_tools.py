"""The dialects that the tools which read our bytecode have: mlir-opt, IREE, torch-mlir and jaxlib.

Such a tool would take an op's properties for its own packed form, so in these dialects they go by name.
"""

_LLVM = """acc affine amdgpu amx arith arm_neon arm_sme arm_sve async bufferization builtin cf complex dlti
    emitc func gpu index irdl linalg llvm math memref ml_program mpi nvgpu nvvm omp pdl pdl_interp ptr quant
    rocdl scf shape shard smt sparse_tensor spirv tensor test tosa transform ub vector wasmssa x86 x86vector
    xegpu xevm"""
_IREE = """check flow hal hal_inline hal_loader io_parameters iree_codegen iree_cpu iree_encoding iree_gpu
    iree_linalg_ext iree_map iree_tensor_ext iree_vector_ext pcf rocm stream util vm vmvx"""
_FRAMEWORKS = "chlo mhlo sdy stablehlo tm_tensor torch torch_c vhlo"

DIALECTS_OF_OTHER_TOOLS = frozenset(f"{_LLVM} {_IREE} {_FRAMEWORKS}".split())
