"""The checks of TOSA's ops, by subject. Each runs once its op's constraints hold."""
