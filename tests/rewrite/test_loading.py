"""A file of rules is imported only for the ops that `FILES` names, so that list must be whole."""

from importlib import import_module

import pytest

from mlirlite.ir.definitions import OpDefinition
from mlirlite.passes import all_rules


def needed_by(module, dialect):
    """All the dialect's ops need a file that has a rule on another's, or on any op."""
    roots = [root for rule in all_rules() if rule.function.__module__ == module for root in rule.roots]
    names = [root.name if isinstance(root, OpDefinition) else str(root) for root in roots]
    prefixes, _, mnemonics = zip(*(name.partition(".") for name in names))
    return " ".join(sorted(set(mnemonics))) if set(prefixes) == {dialect} else ""


@pytest.mark.parametrize("dialect", ["arith", "tensor", "tosa", "scf"])
def test_each_file_is_listed_with_the_ops_of_its_rules(dialect):
    package = f"mlirlite.dialects.{dialect}.canonicalize"
    files = import_module(package).FILES
    assert files == {file: needed_by(f"{package}.{file}", dialect) for file in files}
