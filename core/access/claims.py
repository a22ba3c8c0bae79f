from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol
from uuid import UUID


class Right(IntEnum):
    """How far a user may go with a record. Each includes those before it."""

    NONE = 0
    VIEW = 1  # see its public side
    PLAY = 2  # see all but the GM's secrets, and act with it
    RUN = 3  # anything


@dataclass(frozen=True, slots=True)
class Claim:
    """Whose a record is."""

    campaign_id: UUID | None
    owner_id: UUID | None = None
    public: bool = False  # whether the campaign's other players may know of it
    archived: bool = False


class Claimed(Protocol):
    def claim(self) -> Claim: ...
