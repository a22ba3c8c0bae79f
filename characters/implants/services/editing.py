from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from characters.implants.selectors import IMPLANT_TRAITS
from characters.stats.models import Stat
from characters.stats.rules.implants import Implant
from characters.stats.selectors import profile_of
from core.access.claims import Right
from core.errors import Conflict
from core.journal.change import Change, editing
from core.users.models import User


@contextmanager
def editing_implant(actor: User, stat_id: UUID) -> Iterator[tuple[Change, Stat, Implant]]:
    with editing(actor, IMPLANT_TRAITS, stat_id, Right.PLAY) as (change, stat):
        implant = next((each for each in profile_of(stat.character).implants if each.id == stat.pk), None)
        if implant is None:
            raise Conflict(f"{stat} is only part paid, so it does nothing yet.")
        yield change, stat, implant
