"""Write a lit file's CHECK lines from the output of its RUN lines.

`runs` reads and executes the RUN lines, `patterns` turns output into directives, and `update` puts them in.
"""
