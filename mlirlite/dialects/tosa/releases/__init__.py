"""TOSA in the LLVM releases other than 22. Valid text of LLVM 22 never has this imported."""

from ....ir.releases import Releases
from . import adapt, newer, older, ranks, upgrade

RELEASES = Releases(
    find=(older.REMOVED | newer.ADDED).get,
    more_forms=lambda name: [form for form in (*older.CHANGED, *newer.CHANGED) if form.name == name],
    adapt=adapt.adapt,
    tolerate=ranks.tolerate,
    upgrade=upgrade.upgrade,
)
