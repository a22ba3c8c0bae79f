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


class Busy(Refusal):
    status = 503
    code = "busy"

    def __init__(self) -> None:
        super().__init__("The database is busy or out of reach. Nothing was saved: try again in a moment.")
