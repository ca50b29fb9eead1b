"""Text and bytecode to IR, IR to text, and the grammars that tie each form to its reader and printer."""
