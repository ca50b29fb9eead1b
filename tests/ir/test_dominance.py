import random

from mlirlite import parse
from mlirlite.ir.dominance import blocks_in_scope


def reached(edges, avoided):
    found = [0] if avoided != 0 else []
    for block in found:
        found += [target for target in set(edges[block]) if target not in found and target != avoided]
    return set(found)


def test_a_block_sees_exactly_those_that_every_path_to_it_passes():
    dice, count = random.Random(0), 9
    for _ in range(100):
        edges = [dice.choices(range(1, count), k=dice.randint(1, 3)) for _ in range(count)]
        body = "".join(f"^b{n}: demo.jump {', '.join(f'^b{to}' for to in edges[n])}\n" for n in range(count))
        [region] = parse(f"demo.graph {{\n{body}}}").walk("demo.graph")[0].regions
        scope = {}
        for block in blocks_in_scope(region, scope):
            number = region.blocks.index(block)
            scope[number] = None
            assert set(scope) == {other for other in range(count) if number not in reached(edges, other)}
