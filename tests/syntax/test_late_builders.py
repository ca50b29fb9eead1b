"""A dialect's files are imported as an input needs them, which only a fresh process shows."""

LOOP_AFTER_AN_OPERATOR = """func.func @f(%x: tensor<i1>) -> tensor<i1> {
  %n = tosa.logical_not %x : (tensor<i1>) -> tensor<i1>
  %r = tosa.while_loop (%y = %n) : (tensor<i1>) -> tensor<i1> { tosa.yield %y : tensor<i1> }
    do { ^bb0(%y: tensor<i1>): tosa.yield %y : tensor<i1> }
  return %r : tensor<i1>
}"""


def test_a_form_is_read_whose_file_is_imported_after_its_grammar_was_first_used(opt):
    done = opt(input=LOOP_AFTER_AN_OPERATOR)
    assert (done.returncode, done.stderr) == (0, "")
    assert "tosa.while_loop (%arg1 = %0)" in done.stdout
