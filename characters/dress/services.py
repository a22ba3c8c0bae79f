"""Finding out what to wear, and buying it."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from characters.gear import services as gear
from characters.gear.models import Gear
from characters.gear.rules import dress
from characters.gear.rules.book import ITEMS, Item
from characters.gear.rules.social_classes import SOCIAL_CLASSES, SocialClass
from characters.health import services as vitals
from characters.identity.models import Character
from characters.identity.services import advise, editing_character, tell
from characters.sheet import services as sheets
from characters.sheet.rules import Sheet
from characters.sheet.selectors import SHEETS, sheet_of
from core.access.check import Viewer
from core.advice import Advice, breach
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier, Modifiers
from core.dice.roller import TypedDice
from core.errors import Forbidden
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import money
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Errand:
    occasion: SocialClass
    outfit: Item
    plan: sheets.Plan
    advice: tuple[Advice, ...]


@dataclass(frozen=True, slots=True)
class Dressed:
    text: str
    rolls: tuple[Result, ...]
    outfit: Gear | None


def plan(
    viewer: Viewer,
    character: Character,
    sheet: Sheet,
    *,
    occasion: str,
    skill: str = "",
    modifiers: Modifiers = (),
    **approach: Any,
) -> Errand:
    company = SOCIAL_CLASSES[occasion]
    outfit = character.house.catalogue(ITEMS).find(company.outfit_key, "occasion")
    terms = (Modifier(f"{company.name} fashion", company.check_modifier), *modifiers)
    suited = [each.name for each in dress.skills_for(company, sheet.profile)]
    planned = sheets.plan(viewer, character, sheet, skill=skill or suited[0], modifiers=terms, **approach)
    advice = list(planned.advice)
    if (used := planned.attempt.skill) and not dress.knows_fashion(company, used):
        advice.append(
            breach("Dress", f"It takes {company.skill.base_name} or an Interest in fashion, not {used.name}.")
        )
    return Errand(company, outfit, planned, tuple(advice))


def odds(*, actor: User, character_id: UUID, **options: Any) -> Done[Check]:
    """The terms and the exact chance of a dress check. Nothing is rolled or changed."""
    viewer = Viewer(actor)
    character = viewer.fetch_private(SHEETS, character_id)
    errand = plan(viewer, character, sheet_of(character), **options)
    return Done(errand.plan.check, warnings=errand.advice)


def dress_up(
    *, actor: User, character_id: UUID, dice: TypedDice = None, margin: int | None = None, **options: Any
) -> Done[Dressed]:
    """Make the dress check for an occasion. A success buys its outfit, which is worn in place of any other."""
    with editing_character(actor, character_id) as (change, character):
        if margin is not None and not change.by_gm:
            raise Forbidden("Only a GM can decide a dress check without dice.")
        errand = plan(change.viewer, character, sheet_of(character), **options)
        advise(change, character, *errand.advice)
        rolls: tuple[Result, ...] = ()
        if margin is None:
            vitals.store(change, character, errand.plan.health_after)
            rolls = (errand.plan.check.roll(change.roller(dice), "check"),)
            margin = rolls[0].margin
        outfit = _buy_and_wear(change, character, errand.outfit) if margin >= 0 else None
        company = f"{errand.occasion.name} company"
        text = f"{character} cannot find the right look for {company}"
        if outfit:
            text = f"{character} dresses for {company}, at {money(errand.outfit.cost)} C-bills"
        tell(change, character, Report(text, rolls))
    return change.done(Dressed(text, rolls, outfit))


def _buy_and_wear(change: Change, character: Character, outfit: Item) -> Gear:
    worn = character.gear.filter(archived=False, equipped=True)
    change.update_all((each, {"equipped": False}) for each in worn if dress.class_of(each.item))
    gear.pay(change, character, outfit.cost, outfit.name)
    return gear.add(change, character, outfit, equipped=True, paid=outfit.cost)
