"""The fault that every protocol answers with "try again later"."""


class Deferred(Exception):
    """We cannot take this message now. `cause` is a fixed word, for the log and the metrics."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.detail = detail


class Held(Deferred):
    """The sender has reached an outbound limit. Unlike other details, this one is told to them."""
