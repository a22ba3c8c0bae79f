"""Edge on the check just made, and buying it back."""

from dataclasses import replace
from uuid import UUID

from characters.experience.selectors import budget_of
from characters.health import services as vitals
from characters.health.rules import edge_saves
from characters.health.rules.house import EDGE_SAVES, EDGE_XP, REROLL_EDGE
from characters.health.rules.vitality import Health
from characters.identity.models import Character
from characters.identity.services import advise, editing_character, report_npc_gain, tell
from characters.sheet import rules
from characters.sheet.made import Made
from characters.sheet.models import RolledCheck, made_values
from characters.sheet.selectors import SHEETS, sheet_of
from characters.sheet.services import last_check, report
from characters.stats.models import XpLine
from characters.stats.selectors import profile_of
from core.access.check import Viewer
from core.advice import breach, note
from core.dice.checks import Check, Result
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.outcome import Done
from core.users.models import User


def burn_edge(
    *, actor: User, character_id: UUID, points: int = 0, reroll: bool = False, dice: TypedDice = None
) -> Done[Made]:
    """Burn Edge on the check just made: +1 for each of `points`, or a `reroll`."""
    with editing_character(actor, character_id) as (change, character):
        if bool(points) == reroll:
            raise Invalid("Either burn some points or reroll.", field="points")
        if dice and not reroll:
            raise Invalid("Only a reroll takes dice.", field="dice")
        rolled = _just_made(character)
        made = rolled.made
        if made.save:
            raise Conflict("No Edge can be burned on a roll after its Edge save.")
        health = rules.burn_edge(vitals.health_of(character), points or change.house[REROLL_EDGE], "points")
        if reroll:
            result = made.result.check.roll(change.roller(dice), "check")
        else:
            result = Result(made.result.check.plus(rules.edge_after(points)), made.result.roll)
            if result.fumble:
                change.warn(note("Fumble", "A fumble fails whatever is added to it. Only a reroll helps."))
        vitals.store(change, character, health)
        change.update(rolled, used_edge=True, **made_values(replace(made, result=result)))
        change.rely_on(rolled)
        report(change, rolled, "rerolls" if reroll else "burns Edge on")
    return change.done(rolled.made)


def why_no_save(character: Character, rolled: RolledCheck) -> str | None:
    if not character.house[EDGE_SAVES]:
        return "Edge saves are switched off in the house rules."
    if rolled.made.save:
        return "A roll gets only one Edge save."
    return "Edge was burned on this roll, so it gets no Edge save." if rolled.used_edge else None


def save_odds(*, actor: User, character_id: UUID, unlucky_points: int | None = None) -> Done[Check]:
    """The terms and the exact chance of an Edge save. Nothing is rolled or changed."""
    character = Viewer(actor).fetch_private(SHEETS, character_id)
    return Done(edge_saves.save_check(profile_of(character), unlucky_points))


def edge_save(
    *,
    actor: User,
    character_id: UUID,
    unlucky_points: int | None = None,
    against_unlucky: bool = False,
    dice: TypedDice = None,
) -> Done[Made]:
    """Try to soften the check just made. A success `against_unlucky` gives back a point of burned Edge."""
    with editing_character(actor, character_id) as (change, character):
        rolled, sheet = _just_made(character), sheet_of(character)
        if objection := why_no_save(character, rolled):
            raise Conflict(objection)
        save = edge_saves.save_check(sheet.profile, unlucky_points).roll(change.roller(dice), "save")
        lines, burned = [], sheet.health.condition.edge_burned
        if unlucky_points not in (None, usual := edge_saves.unlucky_points(sheet.profile)):
            lines.append(f"Unlucky points were entered as {unlucky_points}, in place of {usual}.")
        if against_unlucky and save.success and burned:
            if not sheet.profile.has("unlucky"):
                advise(change, character, breach("Edge save", f"{character} is not Unlucky, yet got Edge back."))
            vitals.store(change, character, sheet.health.now(edge_burned=burned - 1))
            lines.append(edge_saves.EDGE_GIVEN_BACK)
        change.update(rolled, **made_values(replace(rolled.made, save=save)))
        report(change, rolled, "makes an Edge save on", private_lines=lines)
    return change.done(rolled.made)


def buy_back_edge(*, actor: User, character_id: UUID, points: int = 1) -> Done[Health]:
    """Restore burned Edge for XP."""
    with editing_character(actor, character_id) as (change, character):
        sheet = sheet_of(character)
        burned, price = sheet.health.condition.edge_burned, points * change.house[EDGE_XP]
        if points > burned:
            raise Invalid(f"Only {burned} Edge is burned.", field="points")
        health = sheet.health.now(edge_burned=burned - points)
        vitals.store(change, character, health)
        change.create(XpLine(character=character, source=XpLine.Source.EDGE, xp=price, date=change.date))
        if overspent := budget_of(character, sheet.profile).objection:
            advise(change, character, overspent)
        report_npc_gain(change, character)
        tell(change, character, f"{character} buys back {points} Edge for {price} XP")
    return change.done(health)


def _just_made(character: Character) -> RolledCheck:
    if rolled := last_check(character):
        return rolled
    raise Conflict("Edge can change only the check just made.")
