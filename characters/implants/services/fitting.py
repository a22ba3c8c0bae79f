"""Putting an implant in, and adding to a limb."""

from collections.abc import Sequence
from uuid import UUID

from characters.assets.figures import Alteration
from characters.assets.rules import implants
from characters.assets.selectors import Assets, assets_afresh
from characters.assets.services.alterations import ask_agreement, ask_leave, review, take
from characters.assets.services.traits import bestow
from characters.gear.selectors import market_of
from characters.gear.services import object_to, pay
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.identity.services import editing_character, tell
from characters.implants.rules import prices
from characters.implants.rules.prices import Order
from characters.implants.selectors import Quote, fitted, foreseen, implant_ref, order_of, quotes
from characters.implants.services.editing import editing_implant
from characters.stats.models import Feature, Stat
from characters.stats.rules.book import TRAITS
from characters.stats.rules.implant_book import IMPLANTS, LIMB_FAMILY, ImplantType, Kind
from characters.stats.rules.implants import Mark, type_line
from characters.stats.services import fitting_of
from core.access.check import Viewer
from core.errors import Invalid
from core.journal.change import Change
from core.outcome import Done
from core.rulebook import names
from core.spelling import money
from core.users.models import User

AS_NEW = {"detached": False, "damage": 0, "spent": 0, "toxin": "", "scented": False, "lapses": 0}


def fit(
    *,
    actor: User,
    character_id: UUID,
    name: str,
    part: str = "",
    features: Sequence[ImplantType] = (),
    tp: int | None = None,
    type: str = "",
    offsets: str = "",
    marks: Sequence[Mark] = (),
    effects: str = "",
    buy: bool = False,
    price: int = 0,
    free: bool = False,
) -> Done[Assets]:
    """Take an implant as a trait. It costs XP, unless you `buy` it at list price, agree a `price` or it is `free`."""
    with editing_character(actor, character_id) as (change, character):
        before, entry = assets_afresh(character), _entry(name, tp, type, features)
        offer = quotes(before, [order_of(entry, features, marks)])[0] if entry else None
        if free and (buy or price):
            raise Invalid("It is either paid for or free.", field="free")
        paid = price or (_list_price(offer) if buy else 0)
        pay(change, character, paid, entry.name if entry else name)
        if entry and not entry.tp:
            _wear_aid(change, before, entry)
        else:
            flaw = TRAITS.find(offsets) if offsets else implants.flaw_for(entry, before.profile)
            lines = [] if entry else [type_line(type)]
            lines += [implants.offset_line(entry.type if entry else type, flaw)] if flaw else []
            written = "\n".join(filter(None, (*lines, *(f"{mark}." for mark in dict.fromkeys(marks)), effects)))
            ref = implant_ref(entry.name if entry else name, part)
            stat = take(change, character, ref, tp or (offer.tp if offer else 0), written, paid, free=free)
            _install(change, character, stat, entry, features)
            review(change, character, stat)
            if price or free or (buy and not character.in_play):
                ask_leave(change, character, ref, paid)
            for advice in offer.out_of_reach if offer and paid and Mark.AGENCY not in marks else ():
                object_to(change, character, advice)
            if effects or not entry or (flaw and flaw not in entry.offsets):
                ask_agreement(change, character, ref.subject, written)
    return change.done(assets_afresh(character))


def quote(
    *,
    actor: User,
    character_id: UUID,
    name: str,
    part: str = "",
    features: Sequence[ImplantType] = (),
    marks: Sequence[Mark] = (),
) -> Done[Quote]:
    """What an implant from the book would cost with these options, and the rules that it would break."""
    assets = assets_afresh(Viewer(actor).fetch_private(CHARACTERS, character_id))
    (found,) = quotes(assets, [order_of(IMPLANTS.find(name, "name"), features, marks)])
    return Done(found, warnings=foreseen(assets.character, found, part, marks))


def enhance(*, actor: User, stat_id: UUID, feature: ImplantType, free: bool = False) -> Done[Alteration]:
    """Build an add-on into a Type 4 or 5 limb, at the local price. The trait rises to match, for no XP."""
    with editing_implant(actor, stat_id) as (change, stat, limb):
        character, entry = stat.character, limb.entry
        if entry is None or entry.takes != LIMB_FAMILY:
            raise Invalid(f"{limb.name} has no room for add-ons.", field="feature")
        features = (*(each.entry for each in limb.fitting.features), feature)
        prices.check_features(entry, features)
        whole, added = quotes(assets_afresh(character), [Order(entry, features), Order(entry, (feature,))])
        price = 0 if free else prices.add_on_price(feature, market_of(character)).value
        pay(change, character, price, f"{feature.name} for {limb.name}")
        change.create(Feature(character=character, fitting=fitting_of(change, character, stat.pk), key=feature.key))
        if whole.tp > limb.trait.tp:
            bestow(change, character, limb.trait.holding, whole.tp, f"{limb.name} enhanced")
        review(change, character, stat)
        if free or not character.in_play:
            ask_leave(change, character, stat.ref, price)
        for advice in () if free else added.out_of_reach:
            object_to(change, character, advice)
        tell(change, character, f"{character}: {feature.name} in {limb.name}, for {money(price)} C-bills")
    return change.done(fitted(stat))


def _entry(name: str, tp: int | None, type: str, features: Sequence[ImplantType]) -> ImplantType | None:
    entry = IMPLANTS.get(name)
    if entry is None and not (tp and type):
        hint = names.unknown("implant", name, (each.name for each in IMPLANTS)).message
        raise Invalid(f"{hint} For one of your own, give its points and type.", field="name")
    if entry and type not in ("", entry.type):
        raise Invalid(f"{entry.name} is Type {entry.type}.", field="type")
    prices.check_features(entry, features)
    return entry


def _list_price(offer: Quote | None) -> int:
    if offer is None or offer.price is None:
        raise Invalid("No price is listed for it. Give the one that the GM sets.", field="price")
    return offer.price.value


def _install(
    change: Change, character: Character, stat: Stat, entry: ImplantType | None, features: Sequence[ImplantType]
) -> None:
    """One that was taken out in play left its row behind, of which only the decay still counts."""
    fitting = fitting_of(change, character, stat.pk)
    settling = bool(entry and Kind.PAIN_SHUNT in entry.kinds and character.in_play and change.date)
    change.update(fitting, **AS_NEW, fitted_on=change.date, settling=settling)
    change.delete_all(list(fitting.features.all()))
    change.create_all([Feature(character=character, fitting=fitting, key=each.key) for each in features])


def _wear_aid(change: Change, assets: Assets, entry: ImplantType) -> None:
    character, (flaw,), line = assets.character, entry.offsets, implants.aid_line(entry)
    trait = next((each for each in assets.profile.instances(flaw.key) if each.holding.id), None)
    if trait is None:
        raise Invalid(
            f"{entry.name} cost no points and only offset {flaw.name}, which {character} lacks.", field="name"
        )
    if line in trait.holding.effects:
        raise Invalid(f"{character} already has {entry.name}.", field="name")
    stat = character.stats.get(pk=str(trait.holding.id))
    change.update(stat, effects="\n".join(filter(None, (line, stat.effects))))
    tell(change, character, f"{character}: {entry.name}, for {flaw.name}")
