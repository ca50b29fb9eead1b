"""What each rule and token of the core grammars builds: one file for each `.lark` file."""
