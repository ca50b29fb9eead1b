"""The trial inputs hold what real models are given."""

import numpy as np

from mlirlite import pipeline
from mlirlite.equivalence.subject import Subject
from mlirlite.ir.source import Source
from mlirlite.ir.symbols import functions_in

EMBEDDING = """func.func @f(%ids: tensor<64xi64>, %mask: tensor<64xi64>) -> tensor<1x64x8xf32> {
  %table = "tosa.const"() <{values = dense<1.0> : tensor<1x5000x8xf32>}> : () -> tensor<1x5000x8xf32>
  %narrow = tosa.cast %ids : (tensor<64xi64>) -> tensor<64xi32>
  %row = tensor.expand_shape %narrow [[0, 1]] output_shape [1, 64] : tensor<64xi32> into tensor<1x64xi32>
  %r = tosa.gather %table, %row : (tensor<1x5000x8xf32>, tensor<1x64xi32>) -> tensor<1x64x8xf32>
  return %r : tensor<1x64x8xf32>
}"""


def ordinary_trials(text):
    program = pipeline.load(Source(text))
    subject = Subject(program, dict(functions_in(program.root))["f"])
    return [[x.data for x in arguments] for arguments, _ in subject.trials(ordinary=True)]


def test_token_ids_span_the_vocabulary_beside_a_mask():
    ids, mask = ordinary_trials(EMBEDDING)[0]
    assert 4000 < ids.max() < 5000
    assert set(mask) == {0, 1}


def test_each_float_argument_is_once_a_mask_and_once_zero_while_the_other_is_not():
    trials = ordinary_trials("func.func @f(%a: tensor<8xf32>, %b: tensor<8xf32>) { return }")
    for own, other in (0, 1), (1, 0):
        seen = [set(arguments[own]) for arguments in trials if np.unique(arguments[other]).size == 8]
        assert {0, 1} in seen
        assert {0} in seen
