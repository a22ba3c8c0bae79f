from uuid import UUID

from characters.abilities.rules.total_warfare import CrewHit
from characters.gear.selectors import possessions_of
from characters.health import services as vitals
from characters.health.rules.blows import land
from characters.health.rules.bodies import body_of
from characters.health.rules.impairment import impaired
from characters.health.rules.wounds import Harm
from characters.health.selectors import health_from
from characters.identity.models import Character
from characters.identity.services import editing_character, tell
from characters.stats.selectors import profile_of
from core.dice.roller import Roller, TypedDice
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import signed
from core.users.models import User


def take_crew_hit(*, actor: User, character_id: UUID, hit: CrewHit, dice: TypedDice = None) -> Done[Harm]:
    """Hurt a character as the board game hurt their unit's crew, with the checks that any hit calls for."""
    with editing_character(actor, character_id) as (change, character):
        harm, report = hurt_crew(change, character, hit, change.roller(dice))
        tell(change, character, report)
    return change.done(harm)


def hurt_crew(change: Change, character: Character, hit: CrewHit, roller: Roller) -> tuple[Harm, Report]:
    profile = profile_of(character)
    health = health_from(character, profile)
    body = body_of(impaired(profile, health.injuries), health, possessions_of(character, profile))
    impact = land(hit.blow, body, roller)
    vitals.take_hit(change, character, impact)
    harm, place = impact.harm, f" in the {impact.location}" if impact.location else ""
    text = ", ".join((f"{character}, {hit.name.lower()}{place}: {outcome(harm)}", *impact.effects))
    terms = ", ".join(f"{term.label} {signed(term.value)}" for term in impact.why.terms)
    return harm, Report(text, harm.checks, (terms,))


def outcome(harm: Harm) -> str:
    return ", ".join((f"{harm.damage} damage", f"{harm.fatigue} fatigue", *map(str.lower, harm.after.states)))
