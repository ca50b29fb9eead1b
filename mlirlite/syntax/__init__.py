"""Text to IR and back, and the grammars that tie each custom form to its reader and printer."""
