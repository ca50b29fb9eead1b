"""The engine of `--simplify`. It knows no dialect: each fills in the tables of `interfaces.py`.

It cannot be called `simplify`, since importing it would hide the function `mlirlite.simplify`.
"""
