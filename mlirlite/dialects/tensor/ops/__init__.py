"""The ops of the tensor dialect, by family. An op's shape rule and checks stand before its definition."""
