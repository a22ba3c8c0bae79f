"""Items side by side, whether from the catalogue or owned."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from uuid import UUID

from characters.gear.rules.book import ITEMS
from characters.gear.rules.kit import Possession
from characters.gear.rules.quality import STANDARD, Quality, graded
from characters.gear.selectors import GEAR, possession
from characters.identity.models import Character
from characters.shop import selectors as shop
from characters.shop.rules.browsing import Listing, listing
from characters.stats.selectors import profile_of
from combat.comparison.rules import USUAL_LEVEL, Forecast, Trial
from core.access.check import Viewer
from core.access.models import Campaign
from core.errors import Invalid, NotFound


@dataclass(frozen=True, slots=True)
class Column:
    asked: str  # the key, name or id that it was asked for by
    held: Possession
    owner: Character | None
    listing: Listing
    forecasts: tuple[Forecast, ...] | None  # None for what neither attacks nor is attacked


@dataclass(frozen=True, slots=True)
class Comparison:
    armor: Possession | None
    weapon: Possession | None
    columns: tuple[Column, ...]


def compare(
    viewer: Viewer,
    campaign: Campaign | None,
    character: Character | None,
    *,
    items: Sequence[str] = (),
    armor: str = "",
    weapon: str = "",
    quality: Quality = STANDARD,
    level: int = USUAL_LEVEL,
    range_m: Decimal | None = None,
) -> Comparison:
    """Each weapon is tried against `armor`, and each armor against `weapon`."""
    trial = Trial(shop.house_of(campaign), profile_of(character) if character else None, level, range_m)
    worn = _find(viewer, trial, armor, "armor")[0] if armor else None
    wielded = _find(viewer, trial, weapon, "weapon")[0] if weapon else None
    if worn and not worn.item.armor:
        raise Invalid(f"{worn.name} is not armor.", field="armor")
    if wielded and not wielded.item.weapon:
        raise Invalid(f"{wielded.name} is not a weapon.", field="weapon")
    shopper, columns = shop.shopper_in(campaign, character), []
    for asked in dict.fromkeys(items):
        held, owner = _find(viewer, trial, asked, "items", quality)
        forecasts = None
        if held.item.weapon:
            forecasts = trial.forecasts(held, worn)
        elif held.item.armor and wielded:
            forecasts = trial.forecasts(wielded, held)
        columns.append(Column(asked, held, owner, listing(held.item, trial.house.catalogue(ITEMS), shopper), forecasts))
    return Comparison(worn, wielded, tuple(columns))


def _find(
    viewer: Viewer, trial: Trial, asked: str, field: str, quality: Quality = STANDARD
) -> tuple[Possession, Character | None]:
    try:
        gear_id = UUID(asked)
    except ValueError:
        return trial.new(graded(trial.house.catalogue(ITEMS).find(asked, field), quality)), None
    try:
        gear = viewer.fetch_private(GEAR, gear_id)
    except NotFound:
        raise Invalid("One of those items is no longer owned by a character of yours.", field=field) from None
    return possession(gear, trial.wielder(gear.item)), gear.character
