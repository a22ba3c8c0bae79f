from collections.abc import Sequence
from dataclasses import dataclass, replace
from uuid import uuid4

from characters.assets.figures import Alteration
from characters.assets.rules import implants as access
from characters.assets.selectors import Assets, assets_afresh
from characters.gear.selectors import allowance_of
from characters.identity.models import Character
from characters.implants.rules import prices
from characters.implants.rules.prices import Order
from characters.stats.models import Stat
from characters.stats.rules import costs
from characters.stats.rules.agreed import IMPLANT
from characters.stats.rules.implant_book import ImplantType
from characters.stats.rules.implants import Feature, Fitting, Mark, type_with
from characters.stats.rules.profile import Holding
from characters.stats.rules.refs import Ref, StatKind
from characters.stats.selectors import held, holdings_of, profile_from
from core.advice import Advice, Kind
from core.dice.modifiers import Explained
from core.errors import Invalid, NotFound

IMPLANT_TRAITS = held(Stat.objects.select_related("character__campaign").filter(key=IMPLANT), StatKind.TRAIT)


@dataclass(frozen=True, slots=True)
class Quote:
    """What an order would take of one character."""

    order: Order
    tp: int
    price: Explained | None
    out_of_reach: tuple[Advice, ...]  # what Equipped and the era have against buying it

    @property
    def type(self) -> str:
        return type_with(self.order.entry, list(self.order.features))

    @property
    def xp(self) -> int:
        return self.tp * costs.POINT_XP

    @property
    def rating(self) -> str:
        return str(self.order.ratings[0][1]) if self.order.entry.rating else ""


def order_of(entry: ImplantType, features: Sequence[ImplantType], marks: Sequence[Mark]) -> Order:
    prices.check_features(entry, features)
    if Mark.VISIBLE in marks and not prices.may_be_visible(entry):
        raise Invalid(f"{entry.name} has no visible form.", field="marks")
    if {Mark.VISIBLE, Mark.CONCEALED} <= set(marks):
        raise Invalid("It cannot be both visible and concealed.", field="marks")
    return Order(entry, tuple(features), Mark.VISIBLE in marks)


def quotes(assets: Assets, orders: Sequence[Order]) -> list[Quote]:
    allowance = allowance_of(assets.character, assets.profile)
    return [
        Quote(
            order,
            access.price_tp(order.entry, assets.wearer, order.features),
            order.price_at(allowance.here, assets.profile),
            tuple(filter(None, (allowance.objection_to(*each) for each in order.ratings))),
        )
        for order in orders
    ]


def implant_ref(name: str, part: str) -> Ref:
    return Ref(StatKind.TRAIT, IMPLANT).about(", ".join(filter(None, (name, part))), "name")


def foreseen(character: Character, quote: Quote, part: str, marks: Sequence[Mark]) -> tuple[Advice, ...]:
    """The rules that it would break once it is in."""
    order = quote.order
    fitting, effects = Fitting(tuple(map(Feature, order.features))), "\n".join(marks)
    new = replace(Holding(implant_ref(order.entry.name, part), quote.xp, uuid4()), effects=effects, fitting=fitting)
    after = Assets(character, profile_from(character, [*holdings_of(character), new]))
    advice = (one for each in after.implants if each.trait.holding == new for one in each.advice)
    return tuple(each for each in advice if each.kind is Kind.BREACH)


def fitted(stat: Stat) -> Alteration:
    """As it is now."""
    found = (each for each in assets_afresh(stat.character).implants if each.trait.holding.id == stat.pk)
    if (alteration := next(found, None)) is None:
        raise NotFound
    return alteration
