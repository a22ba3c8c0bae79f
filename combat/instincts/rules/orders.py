"""Commanding an animal in a fight."""

from enum import StrEnum
from uuid import UUID

from characters.stats.rules.profile import Profile
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import Status
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier
from creatures.animals.rules.handling import best_skill
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.checks import attribute_check

ORDER = "order"  # its value is the place of the `Command`, or one of these two
CONFUSED, TURNED = -1, -2
SUICIDAL_MARGIN = 4


class Command(StrEnum):
    ATTACK = "attack"
    PROTECT = "protect"
    FOLLOW = "follow"
    STAY = "stay"

    @property
    def needs_target(self) -> bool:
        return self is not Command.STAY


class Response(StrEnum):
    OBEYS = "obeys"
    BALKS = "balks"
    FAILS = "fails"
    TURNS = "turns"
    IGNORES = "ignores"


def handling(profile: Profile) -> int | None:
    """The best level in any kind of Animal Handling."""
    return best_skill(profile).level


def obedience(animal: Fighter, block: Block, handling_level: int | None, *, suicidal: bool) -> Check:
    """The margin that a suicidal order needs is a term, so that the chance is that of obeying."""
    return attribute_check(block, "INT").plus(
        Modifier("Master's Animal Handling", handling_level or 0),
        Modifier("Suicidal order", -SUICIDAL_MARGIN * suicidal),
        *animal.penalties,
    )


def response(result: Result, *, suicidal: bool) -> Response:
    if result.fumble:
        return Response.TURNS
    if result.success:
        return Response.OBEYS
    return Response.BALKS if suicidal and result.margin >= -SUICIDAL_MARGIN else Response.FAILS


def status_after(
    answer: Response, command: Command, target_id: UUID | None, master_id: UUID, turn: int
) -> Status | None:
    if answer is Response.OBEYS:
        return Status(f"Ordered to {command}", ORDER, list(Command).index(command), target_id)
    if answer is Response.TURNS:
        return Status("Turns on its master", ORDER, TURNED, master_id, last_turn=max(1, turn))
    return Status("Confused", ORDER, CONFUSED, last_turn=max(1, turn)) if answer is Response.FAILS else None


def command_of(status: Status) -> Command | None:
    return list(Command)[status.value] if status.value >= 0 else None


def allows_attack(status: Status, target_id: UUID) -> bool:
    """One that protects may attack anyone but its ward. What a confused one does is up to the GM."""
    command = command_of(status)
    if command is Command.ATTACK or status.value == TURNED:
        return target_id == status.other_id
    return target_id != status.other_id if command is Command.PROTECT else command is None
