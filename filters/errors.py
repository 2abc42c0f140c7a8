"""The one kind of error that a command shows as a line of text instead of a traceback."""


class InputError(Exception):
    """A file, folder or setting cannot be used. The text names it and the cause."""
