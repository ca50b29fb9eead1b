"""The rewrites of the arith dialect. An op's rules are tried in the order of these files."""

FILES = {
    "bitwise": "andi ori shli shrsi shrui xori",
    "casts": "bitcast extf extsi extui fptosi fptoui index_cast index_castui sitofp truncf trunci uitofp",
    "comparisons": "cmpf cmpi",
    "extended": "addui_extended mulsi_extended mului_extended",
    "floats": "addf divf maxf maximumf maxnumf minf minimumf minnumf mulf negf remf subf",
    "integers": "addi ceildivsi ceildivui divsi divui floordivsi maxsi maxui minsi minui muli remsi remui"
    " subi",
    "select": "select",
}
"""Each with the ops that it is imported for; "" is all."""
