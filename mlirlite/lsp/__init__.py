"""The language server. `server` speaks the protocol; a `document` answers it, from its `names` and `text`."""
