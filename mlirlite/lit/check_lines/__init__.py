"""Write a lit file's CHECK lines from the output of its RUN lines.

`runs` executes the RUN lines. `sections` shares the file's `directives` and each output out among its
functions. `plan` asks `filecheck` which still pass, and `patterns` for new ones; `update` puts them in.
"""
