"""Refusals that rules and services raise. `core.web.errors` turns them into replies."""


class Refusal(Exception):
    """A request that cannot be carried out, with a message written for the user."""

    status = 400
    code = "invalid"

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class Invalid(Refusal):
    """A value that cannot be represented. `field` is a dotted path into the input."""


class Forbidden(Refusal):
    status = 403
    code = "permission_denied"


class NotFound(Refusal):
    """Also raised for what exists but is hidden, so that the two cannot be told apart."""

    status = 404
    code = "not_found"

    def __init__(self, message: str = "There is nothing here, or it is not yours to see.") -> None:
        super().__init__(message)


class Conflict(Refusal):
    """The request is well formed, but the present state rules it out."""

    status = 409
    code = "conflict"


class LengthRequired(Refusal):
    status = 411
    code = "length_required"


class Stale(Refusal):
    status = 412
    code = "stale"


class TooLarge(Refusal):
    status = 413
    code = "too_large"


class KeyReused(Refusal):
    status = 422
    code = "idempotency_key_reused"


class LockedOut(Refusal):
    status = 429
    code = "locked_out"


class Crowded(Refusal):
    status = 429
    code = "crowded"


class Unavailable(Refusal):
    """No fault of the request's, so the same one may work later. `core.outages` tells the kinds apart."""

    status = 503
    explanation: str

    def __init__(self) -> None:
        super().__init__(self.explanation)


class Busy(Unavailable):
    code = "busy"
    explanation = "The database is busy. Nothing was saved: try again in a moment."


class Unreachable(Unavailable):
    code = "database_unreachable"
    # The line may break between a commit and its answer, so this cannot promise that nothing was saved.
    explanation = "The database cannot be reached, and may be restarting. Nothing is half saved: try again in a moment."


class DiskFull(Unavailable):
    code = "disk_full"
    explanation = "The server's disk is full, so nothing was saved. Free some space there, then try again."


class DiskFailed(Unavailable):
    code = "disk_failed"
    explanation = (
        "The server's disk refused the database: it may be full, over its quota, read-only or failing. "
        "Nothing is half saved. Check the disk, then try again."
    )
