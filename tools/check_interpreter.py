"""Checks the interpreter against two runtimes that share no code with it.

A function that is all TOSA runs on Arm's reference model (`pip install tosa-tools`). Any other is lowered by
mlir-opt and run by mlir-runner. Without files, it checks a case for each op.
"""

import argparse
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from control_cases import EXACT
from control_cases import all_cases as control_cases
from interpreter_cases import all_cases
from linalg_cases import all_cases as linalg_cases

from mlirlite import pipeline
from mlirlite.equivalence.differences import Tolerance
from mlirlite.equivalence.subject import Subject
from mlirlite.errors import MlirError
from mlirlite.evaluate import floats
from mlirlite.evaluate.elements import declared_shape, from_bits, number_type
from mlirlite.evaluate.npy import save_value
from mlirlite.evaluate.runtime_errors import RunError
from mlirlite.evaluate.step import KERNELS
from mlirlite.evaluate.tensors import Tensor
from mlirlite.evaluate.text import read_value
from mlirlite.ir.interned import Type
from mlirlite.ir.source import Source
from mlirlite.ir.symbols import functions_in
from mlirlite.ir.types import F16, INDEX, FloatType, ShapedType, TensorType
from mlirlite.syntax.printing.printer import PrintOptions

Values = list[Tensor]

TOSA_TOLERANCE = Tolerance(1e-4, 1e-5)
TOSA_F16_TOLERANCE = Tolerance(1e-4, 2e-3)
LIBRARY_TOLERANCE = Tolerance(1e-37, 1e-5)
"""For the functions of C's library, and powers by repeated multiplication."""
DECOMPOSED_TOLERANCE = Tolerance(1e-4, 1e-4)
"""For the ops that mlir-opt lowers to several, each of which rounds."""
TOSA_GREATEST_INPUT = 8.0
"""TOSA leaves open whether a partial sum overflows, so finite floats are kept small."""

LOWERING = """--transform-interpreter --test-transform-dialect-erase-schedule
    --tosa-to-arith=include-apply-rescale --convert-elementwise-to-linalg
    --one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops"
    --convert-linalg-to-loops --expand-strided-metadata --lower-affine {emulation}
    --convert-math-to-funcs --convert-scf-to-cf --convert-math-to-llvm
    --convert-math-to-libm --convert-vector-to-llvm --convert-arith-to-llvm
    --convert-to-llvm --reconcile-unrealized-casts"""

EMULATION = """--arith-emulate-unsupported-floats="source-types=bf16 target-type=f32"
    --arith-expand="include-f8e8m0 include-bf16\""""
"""Only for scaling, and for bf16, whose instructions may flush subnormals: it loses `maximumf`'s -0.0."""

DECOMPOSITION = """
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %packs = transform.structured.match ops{["linalg.pack"]} in %root : (!transform.any_op) -> !pack
    transform.foreach %packs : !pack {
    ^bb0(%op: !pack):
      %new:3 = transform.structured.lower_pack %op : (!pack) -> (!transform.op<"tensor.pad">,
        !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    }
    %unpacks = transform.structured.match ops{["linalg.unpack"]} in %root : (!transform.any_op) -> !unpack
    transform.foreach %unpacks : !unpack {
    ^bb0(%op: !unpack):
      %new:4 = transform.structured.lower_unpack %op : (!unpack) -> (!transform.op<"tensor.empty">,
        !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">,
        !transform.op<"tensor.extract_slice">)
    }
    %softmax = transform.structured.match ops{["linalg.softmax"]} in %root
      : (!transform.any_op) -> !transform.any_op
    %loops = transform.structured.decompose_interface %softmax : (!transform.any_op) -> !transform.any_op
    %steps = transform.structured.match ops{["linalg.winograd_filter_transform",
      "linalg.winograd_input_transform", "linalg.winograd_output_transform"]} in %root
      : (!transform.any_op) -> !transform.any_op
    %matmuls = transform.structured.decompose_winograd_op %steps : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}"""


class RuntimeFailure(Exception):
    pass


def execute(*command: object, input: str = "") -> str:
    done = subprocess.run(list(map(str, command)), input=input, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeFailure(f"{Path(str(command[0])).name} failed: {(done.stderr or done.stdout)[:600]}")
    return done.stdout


def on_reference_model(subject: Subject, trials: list[Values], tools: Path) -> Iterator[Values]:
    text = "".join(pipeline.render(subject.interpreter.program, PrintOptions(generic=True)))
    target = "--tosa-attach-target=specification_version=1.1.draft level=none profiles=pro_int,pro_fp"
    inputs, results = subject.signature.inputs, subject.signature.results
    with tempfile.TemporaryDirectory() as folder:
        graph = f"{folder}/graph.tosa"
        execute(tools / "tosa-opt", target, f"--tosa-serialize=tosa-flatbuffer-filename={graph}", input=text)
        flags = [f"--tosa_file={graph}", f"--flatbuffer_dir={folder}", f"--output_dir={folder}"]
        for flag, side, count in (("ifm", "Input", len(inputs)), ("ofm", "Output", len(results))):
            flags.append(f"--{flag}_name={','.join(f'Tosa{side}_{at}' for at in range(count))}")
            flags.append(f"--{flag}_file={','.join(f'{flag}{at}.npy' for at in range(count))}")
        for arguments in trials:
            for at, type in enumerate(inputs):
                save_value(f"{folder}/ifm{at}.npy", arguments[at], type)
            execute(tools / "tosa_reference_model", *flags)
            yield [read_value(f"{folder}/ofm{at}.npy", type) for at, type in enumerate(results)]


def on_mlir_runner(subject: Subject, trials: list[Values], tools: Path) -> Iterator[Values]:
    """One program makes all the calls, and prints each result's sizes and then its elements' bits."""
    inputs, results = subject.signature.inputs, subject.signature.results
    lines = ["func.func @entry() {"]
    for trial, arguments in enumerate(trials):
        names = [f"%in{trial}_{at}" for at in range(len(inputs))]
        lines += map(constant, names, arguments, inputs)
        lines.append(f"%out{trial}:{len(results)} = call @main({', '.join(names)}) : {subject.signature}")
        lines += (f"call @print{at}(%out{trial}#{at}) : ({type}) -> ()" for at, type in enumerate(results))
    lines += ["return }", *map(printer, range(len(results)), results)]
    schedule = re.sub(r"!((?:un)?pack)", r'!transform.op<"linalg.\1">', DECOMPOSITION)
    text = "\n".join([subject.interpreter.program.source.text, *lines, schedule])
    passes = LOWERING.format(emulation=EMULATION if re.search("bf16|scaling", text) else "")
    if re.search(r"math\.(expm1|log1p)", text):  # That pass makes them `exp(x) - 1` and `log(1 + x)`.
        passes = passes.replace("--convert-math-to-llvm", "")
    lowered = execute(tools / "mlir-opt", *shlex.split(passes), input=text)
    library = f"--shared-libs={tools.parent}/lib/libmlir_c_runner_utils.so"
    printed = execute(
        tools / "mlir-runner", "-e", "entry", "--entry-point-result=void", library, input=lowered
    )
    words = map(int, printed.split())
    for _ in trials:
        yield [read_printed(words, type) for type in results]


def constant(name: str, tensor: Tensor, type: Type) -> str:
    number, data = number_type(type), tensor.data
    is_float = isinstance(number, FloatType)
    words = np.vectorize(hex)(floats.to_bits(data, number)) if is_float and data.size else data
    literal = str(words.tolist()).replace("'", "")
    if not isinstance(type, ShapedType):
        return f"{name} = arith.constant {literal} : {type}"
    static = TensorType(tensor.shape, number)
    made = f"{name}_ = arith.constant dense<{literal}> : {static}"
    return f"{made}\n{name} = tensor.cast {name}_ : {static} to {type}"


def printer(position: int, type: Type) -> str:
    number, axes = number_type(type), range(len(declared_shape(type)))
    bits, wide = f"i{number.width}", f"i{64 * words_in(number) + 1}"
    lines = [f"func.func @print{position}(%x: {type}) {{", "%one = arith.constant 1 : index"]
    for axis in axes:
        lines += [f"%c{axis} = arith.constant {axis} : index", f"%n{axis} = tensor.dim %x, %c{axis} : {type}"]
        lines.append(f"vector.print %n{axis} : index")
    lines += (f"scf.for %i{axis} = %c0 to %n{axis} step %one {{" for axis in axes)
    if isinstance(type, ShapedType):
        lines.append(f"%e = tensor.extract %x[{', '.join(f'%i{axis}' for axis in axes)}] : {type}")
    element, cast = (
        "%e" if isinstance(type, ShapedType) else "%x",
        "index_cast" if number is INDEX else "bitcast",
    )
    lines += [f"%b = arith.{cast} {element} : {number} to {bits}", f"%w = arith.extui %b : {bits} to {wide}"]
    for at in range(words_in(number)):
        lines += [f"%s{at} = arith.constant {64 * at} : {wide}", f"%h{at} = arith.shrui %w, %s{at} : {wide}"]
        lines += [f"%p{at} = arith.trunci %h{at} : {wide} to i64", f"vector.print %p{at} : i64"]
    return "\n".join([*lines, "}" * len(axes), "return }"])


def words_in(number: Type) -> int:
    return -(-number.width // 64)


def read_printed(words: Iterator[int], type: Type) -> Tensor:
    number, shape = number_type(type), [next(words) for _ in declared_shape(type)]
    bits = [sum(next(words) % 2**64 << 64 * at for at in range(words_in(number))) for _ in np.ndindex(*shape)]
    return Tensor(from_bits(np.array(bits, object), number).reshape(shape))


def tamed(tensor: Tensor) -> Tensor:
    if tensor.data.dtype != np.float64:
        return tensor
    small = np.clip(tensor.data, -TOSA_GREATEST_INPUT, TOSA_GREATEST_INPUT)
    return Tensor(np.where(np.isinf(tensor.data), tensor.data, small))


def check(subject: Subject, flags: argparse.Namespace) -> tuple[int, list[str]]:
    """The number of trials, and the first difference."""
    trials = [arguments for arguments, _ in subject.trials(count=flags.trials)]
    inner = [op.name for op in subject.function.walk() if op.name not in ("func.func", "func.return")]
    if all(name.startswith("tosa.") and name != "tosa.apply_scale" for name in inner):
        trials = [list(map(tamed, arguments)) for arguments in trials]
        # The reference model refuses a whole graph for one unpredictable element.
        trials = [args for args in trials if all(x.undefined is None for x in subject.outcome(args))]
        found = on_reference_model(subject, trials, flags.tosa_tools)
        is_half = F16 in map(number_type, subject.signature.results)
        tolerance = TOSA_F16_TOLERANCE if is_half else TOSA_TOLERANCE
    else:
        found, tolerance = on_mlir_runner(subject, trials, flags.llvm), None
        if any("softmax" in name or "winograd" in name for name in inner):
            tolerance = DECOMPOSED_TOLERANCE
        elif any(name.startswith("math.") and name.removeprefix("math.") not in EXACT for name in inner):
            tolerance = LIBRARY_TOLERANCE
    for arguments, theirs in zip(trials, found):
        if (gap := subject.gap(subject.outcome(arguments), theirs, tolerance)).is_fault:
            return len(trials), [*subject.describe(arguments), gap.description]
    return len(trials), [] if trials else ["no input gave a fully defined result"]


def with_batch_of_one(text: str) -> str:
    """The reference model takes neither a dynamic size nor a size of -1."""
    return re.sub(r"(tosa\.const_shape .*dense<\[)-1,", r"\g<1>1,", text).replace("<?x", "<1x")


def folder_of(program: str) -> Path | None:
    return Path(path).resolve().parent if (path := shutil.which(program)) else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("files", nargs="*", type=Path, help="models with a function @main; a dynamic batch is taken as 1")
    add("--llvm", type=Path, default=folder_of("mlir-runner-22"), help="LLVM 22's bin folder")
    add("--tosa-tools", type=Path, default=folder_of("tosa_reference_model"), help="tosa-tools' bin folder")
    add("--trials", type=int, default=12, help="inputs for each function")
    add("--only", default="", metavar="REGEX", help="only the cases whose text matches")
    flags = parser.parse_args()
    if not (flags.llvm and flags.tosa_tools):
        parser.error("mlir-runner-22 or tosa_reference_model is not on the PATH; see --llvm and --tosa-tools")
    sources = [Source(with_batch_of_one(path.read_text()), path.name) for path in flags.files]
    cases = (*all_cases(), *linalg_cases(), *control_cases())
    sources = sources or [Source(text, "case") for text in cases if re.search(flags.only, text)]
    totals, agreed = Counter[str](), set()
    for source in sources:
        try:
            program = pipeline.load(source)
            count, problem = check(Subject(program, dict(functions_in(program.root))["main"]), flags)
        except (MlirError, RunError, RuntimeFailure) as error:
            count, problem = 0, [error.summary if isinstance(error, RunError) else str(error)]
        if problem:
            print(f"FAILED: {source.name if flags.files else source.text}", *problem, sep="\n  ")
        else:
            agreed |= {op.name for op in program.root.walk()}
        totals.update({"failed": 1} if problem else {"agreed": 1, "trials": count})
    print(f"{totals['agreed']} of {len(sources)} functions agree, on {totals['trials']} inputs")
    if not flags.files and not flags.only:
        print("Not checked:", ", ".join(sorted(set(KERNELS) - agreed)))
    return int(totals["failed"] > 0)


if __name__ == "__main__":
    with np.errstate(all="ignore"):
        sys.exit(main())
