"""What a creature's hold leaves on each of the two."""

from characters.health.rules.blows import Impact
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import HELD, HOLDING, Status
from combat.melee.rules.holds import Hold

NAMES = {
    Hold.SUCKER: ("Sucking blood", "Being drained"),
    Hold.JAWS: ("Jaws locked", "In a bite grip"),
    Hold.COILS: ("Constricting", "Constricted"),
    Hold.SNARE: ("Trap shut", "Trapped"),
}


def hold_from(impact: Impact) -> Hold | None:
    return Hold.__members__.get(impact.blow.tag)


def ends_of(hold: Hold, holder: Fighter, victim: Fighter, impact: Impact) -> tuple[Status, Status]:
    """A trap deals its damage again in each end phase, less what the armor stopped."""
    (own, theirs), damage = NAMES[hold], impact.blow.damage
    each_turn = max(0, damage.bd - max(0, impact.bar - damage.ap)) if hold is Hold.SNARE else 0
    return (
        Status(own, HOLDING, hold.value, victim.id),
        Status(theirs, HELD, hold.value, holder.id, damage=each_turn, subdues=damage.subduing),
    )


def bestial_ties(fighter: Fighter) -> list[Status]:
    return [tie for tie in fighter.stance.every(HOLDING, HELD) if Hold(tie.value).is_bestial]
