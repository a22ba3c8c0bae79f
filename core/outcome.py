from dataclasses import dataclass
from typing import Generic, TypeVar
from uuid import UUID

from core.advice import Advice

T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Done(Generic[T_co]):
    """What a service returns. `entry` is its journal entry, or None when nothing was journalled."""

    value: T_co
    entry: UUID | None = None
    warnings: tuple[Advice, ...] = ()
