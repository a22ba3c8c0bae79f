"""Harm that came by itself, in words."""

from characters.health.rules.wounds import Harm
from combat.encounters.reactions import Moment
from combat.encounters.selectors import Seat
from combat.fighters.rules.fighter import Fighter
from combat.personal.services.landing import Landed
from core.spelling import listing


def tell_harm(moment: Moment, seat: Seat, what: str, before: Fighter, harm: Harm) -> None:
    """Players read as much of it as they know of that combatant's health."""
    for result in harm.checks:
        moment.sequel.roll(seat, result)
    taken = [f"{amount} {name}" for amount, name in ((harm.damage, "damage"), (harm.fatigue, "fatigue")) if amount]
    amounts = f": {', '.join(taken) or 'no harm done'}"
    states = f" Now {listing(worse)}." if (worse := before.new_states(harm.after)) else ""
    seen = Seat(seat.combatant, controlled=False)
    public = f"{seat.name} {what}{amounts if seen.shows_numbers else ''}.{states}" if seen.shows_states else ""
    moment.sequel.say(seat, f"{seat.name} {what}{amounts}.{states}", public)


def tell_hit(moment: Moment, what: str, before: Fighter, landed: Landed) -> None:
    tell_harm(moment, landed.victim, what, before, landed.impact.harm)
    moment.sequel.lines.extend(landed.sequel.lines)
    moment.sequel.public_lines.extend(landed.sequel.public_lines)
    moment.sequel.checks.extend(landed.sequel.checks)
