"""A campaign's hiring halls: the book's, with its own rows laid over them."""

from dataclasses import dataclass
from uuid import UUID

from campaigns.hiring.models import Hall
from campaigns.hiring.rules.book import HALLS, NO_HALL, Appeal
from core.rulebook import names

OWN_HALLS = Hall.objects.order_by("search_name")


@dataclass(frozen=True, slots=True)
class Listed:
    appeal: Appeal
    in_book: bool
    own: Hall | None = None

    @property
    def hidden(self) -> bool:
        return bool(self.own and self.own.hidden)


def listed(campaign_id: UUID) -> dict[str, Listed]:
    """By folded name, hidden ones included."""
    found = {names.fold(each.name): Listed(each, in_book=True) for each in HALLS}
    for own in OWN_HALLS.filter(campaign=campaign_id, archived=False):
        key = names.fold(own.name)
        found[key] = Listed(Appeal(key, own.name, own.offers, own.employers, own.missions), key in found, own)
    return dict(sorted(found.items()))


def open_halls(campaign_id: UUID) -> dict[str, Appeal]:
    return {key: each.appeal for key, each in listed(campaign_id).items() if not each.hidden}


def find(halls: dict[str, Appeal], name: str, last: str) -> Appeal:
    """With no name, the hall where the unit last looked, if it is still open."""
    if not name:
        return halls.get(names.fold(last)) or halls[names.fold(NO_HALL.name)]
    if hall := halls.get(key_of(name)):
        return hall
    raise names.unknown("hiring hall", name, (each.name for each in halls.values()), "hall")


def key_of(name: str) -> str:
    in_book = HALLS.get(name)
    return names.fold(in_book.name if in_book else name)
