"""The custom forms of the scf ops."""
