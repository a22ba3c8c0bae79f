"""A force's rows, read as the `Yard` that the rules quote for."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.refits.models import Requisition
from campaigns.refits.rules.yard import MAKE_COLUMNS, Make, Mount, Unit, Wish, Work, Yard
from campaigns.refits.selectors import games_begun, place_of, state_of
from campaigns.trinaries import warchest
from campaigns.trinaries.models import Element, Trinary
from campaigns.trinaries.rules.kinds import Arm, Post


@dataclass(frozen=True)
class Workshop:
    """For a row of `YARDS`."""

    trinary: Trinary

    @cached_property
    def elements(self) -> dict[str, Element]:
        return {place_of(each): each for each in self.trinary.elements.all()}

    @cached_property
    def requisitions(self) -> list[Requisition]:
        return list(self.trinary.requisitions.select_related("design"))

    def asked(self, element: Element) -> list[Requisition]:
        return [each for each in self.requisitions if each.element_id == element.pk and not each.done]

    def alterations(self, element: Element) -> list[Requisition]:
        return [each for each in self.requisitions if each.element_id == element.pk and each.done]

    def row(self, number: int) -> Requisition | None:
        return next((each for each in self.requisitions if each.number == number and not each.done), None)

    @property
    def next_number(self) -> int:
        return max((each.number for each in self.requisitions), default=0) + 1

    @cached_property
    def yard(self) -> Yard:
        trinary, avatars = self.trinary, self.trinary.avatars.all()
        living = next((each for each in avatars if not each.archived), None)
        return Yard(
            units=tuple(map(self._unit, self.elements.values())),
            wishes=tuple(wish_of(row, place) for place, each in self.elements.items() for row in self.asked(each)),
            balance=warchest.balance(trinary),
            games=trinary.games,
            in_battle=games_begun(trinary) > trinary.games,
            orders=trinary.refits.count(),
            free_customizations=living.captain.customized if living else 0,
            avatar_died_at=None if living else max((each.died_at_game or 0 for each in avatars), default=None),
            house=trinary.campaign.house,
        )

    def _unit(self, element: Element) -> Unit:
        point, alterations = element.point, self.alterations(element)
        return Unit(
            place=place_of(element),
            point=point.label,
            arm=Arm(point.arm),
            make=make_of(element),
            state=state_of(element),
            post=Post(element.post),
            customized=element.customized,
            # One that the builder marked as customized has no alterations on record.
            customized_free=element.customized and (not alterations or any(each.free for each in alterations)),
            sold_at_game=element.sold_at_game,
        )


def make_of(row: Element | Requisition) -> Make:
    return Make(**{column: getattr(row, column) for column in MAKE_COLUMNS})


def wish_of(row: Requisition, place: str) -> Wish:
    make = make_of(row) if row.chassis else None
    work, mount = Work(row.work), Mount(row.mount)
    return Wish(row.number, place, work, row.item, row.count, mount, make, row.battle_value, row.section)
