import mlirlite

mlirlite.configure_lit(config)  # noqa: F821
