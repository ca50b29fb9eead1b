"""The custom forms of TOSA's ops, types and attributes."""
