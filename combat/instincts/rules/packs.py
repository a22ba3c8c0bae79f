"""Pack Hunters of one kind on one side."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum

from combat.fighters.rules.beasts import ANIMELEE
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import Status
from creatures.blocks.rules.block import Block

PACK = "pack"  # its value is a `Place`
BONUS, LOSS, FEWEST = 2, 1, 2


class Place(IntEnum):
    MEMBER = 1
    ALPHA = 2
    LEADERLESS = 3

    @property
    def status(self) -> Status:
        """Secret, since it would tell of others who are hidden."""
        return Status(
            {Place.MEMBER: "Pack", Place.ALPHA: "Alpha"}.get(self, "Leaderless"), PACK, self.value, secret=True
        )


def hunts_in_packs(fighter: Fighter) -> bool:
    return fighter.nature is not None and fighter.nature.has("pack-hunter")


def place_of(fighter: Fighter) -> Place | None:
    status = fighter.stance.status(PACK)
    return Place(status.value) if status else None


def in_pack(fighter: Fighter) -> bool:
    return place_of(fighter) in (Place.MEMBER, Place.ALPHA)


def has_fallen(fighter: Fighter) -> bool:
    """The dying count, or a pack would wait for the GM to say that its alpha is dead."""
    return fighter.health.condition.dead or fighter.health.dying


def places(kin: Sequence[Fighter]) -> list[Place | None]:
    """Where each of these, in the order of joining, now belongs. The strongest leads until another is chosen."""
    broken = any(place_of(each) is Place.ALPHA and has_fallen(each) for each in kin)
    lost = {Place.LEADERLESS, *([Place.MEMBER] if broken else [])}
    free = [each for each in kin if not has_fallen(each) and place_of(each) not in lost]
    alpha = max(free, key=lambda each: (place_of(each) is Place.ALPHA, each.strength, each.health.body), default=None)

    def place(fighter: Fighter) -> Place | None:
        if has_fallen(fighter):
            return None
        if place_of(fighter) in lost:
            return Place.LEADERLESS
        return None if len(free) < FEWEST else Place.ALPHA if fighter is alpha else Place.MEMBER

    return [place(each) for each in kin]


def swayed(block: Block, place: Place) -> Block:
    scores = dict(block.attributes)
    if place is Place.LEADERLESS:
        # Not below 1, since a WIL of 0 would put it beyond stun and fatigue.
        lowered = {key: scores[key] - LOSS for key in ("WIL", "INT") if scores[key] > LOSS}
        return replace(block, attributes=scores | lowered)
    skills = {key: level + BONUS * (key == ANIMELEE.key) for key, level in block.skills.items()}
    return replace(block, attributes=scores | {"WIL": scores["WIL"] + BONUS}, skills=skills)
