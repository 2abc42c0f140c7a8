"""The messages that `milterd demo` sends. They are model-written."""
