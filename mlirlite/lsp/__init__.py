"""The language server.

`server` speaks the protocol. A `document` holds a file's `text`, its reading and its `names`, and each of the
other modules answers one kind of request from those.
"""
