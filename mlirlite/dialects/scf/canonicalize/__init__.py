"""The rewrites of the scf dialect. An op's rules are tried in the order of these files."""

FILES = {
    "pairs": "if",
    "choices": "execute_region if index_switch",
    "loops": "for",
    "whiles": "while",
    "parallel": "forall parallel",
    "links": "execute_region for if index_switch while",
}
"""Each with the ops that it is imported for; "" is all."""
