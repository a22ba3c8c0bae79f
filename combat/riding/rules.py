"""Getting on a creature, and when its riders come off."""

from collections.abc import Iterator
from decimal import Decimal

from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import HELD
from combat.instincts.rules.nerve import Outcome, outcome_of
from combat.personal.rules.budget import Cost
from combat.personal.rules.house import MOUNTING_IS_COMPLEX
from core.advice import Advice, breach, note
from core.spelling import number
from creatures.blocks.rules.block import Block
from creatures.mounts.rules.conversion import MOUNT_SIZES
from creatures.mounts.rules.eligibility import as_mount


def cost_of_mounting(rider: Fighter) -> Cost:
    return Cost.COMPLEX if rider.health.house[MOUNTING_IS_COMPLEX] else Cost.SIMPLE


def saddles_on(block: Block) -> int:
    size = MOUNT_SIZES.get(block.size.key)
    return size.riders if size else 0


def sheds_riders(mount: Fighter) -> str:
    """Why nobody can stay on it, if so."""
    if mount.health.down or mount.stance.prone:
        return "is down"
    return "is fleeing" if outcome_of(mount) is Outcome.FLEES else ""


def objections(rider: Fighter, mount: Fighter, block: Block, riders: int) -> Iterator[Advice]:
    """It is within reach from as far as its size class is long."""
    if riders >= (room := saddles_on(block)):
        yield breach("Riding", f"{mount.name} has room for {room} only." if room else f"{mount.name} is too small.")
    apart = rider.stance.distance(mount.stance) or rider.stance.rise_to(mount.stance)
    if apart > (reach := max(Decimal(1), block.size.length_m)):
        yield breach("Reach", f"{mount.name} is {number(apart)} m away. Come within {number(reach)} m first.")
    if rider.stance.status(HELD):
        yield breach("Riding", f"{rider.name} is being held.")
    if not rider.beast_riding:
        yield note("Riding", f"Without the Riding skill, {rider.name} cannot use the mounted maneuvers.")


def misgivings(block: Block) -> list[Advice]:
    return [note(each.rule, each.text) for each in as_mount(block).advice]
