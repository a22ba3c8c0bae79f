"""A move, and what the rules have against it."""

from collections.abc import Iterator
from dataclasses import dataclass

from combat.battles.rules.turn import Cover, Gait, Phase
from combat.battles.rules.unit import Unit
from combat.designs.rules.blueprint import Kind
from core.advice import Advice, breach, note


@dataclass(frozen=True, slots=True)
class Move:
    gait: Gait
    hexes: int = 0
    turns: int = 0  # of 60 degrees
    backwards: bool = False
    terrain: int = 0  # what the ground costs on top of its hexes


def cost(unit: Unit, move: Move) -> int:
    """A jump clears the ground and lands in any facing, and infantry have no facing."""
    if move.gait is Gait.JUMPING:
        return move.hexes
    return move.hexes + move.terrain + (0 if unit.kind is Kind.INFANTRY else move.turns)


def gait_needed(unit: Unit, phase: Phase, hexes: int, turns: int, terrain: int = 0) -> Gait:
    """The slowest on the ground that will do. A half move keeps the gait of the turn."""
    if phase is Phase.HALF_MOVE:
        return unit.gait
    needed = cost(unit, Move(Gait.CRUISING, hexes, turns, terrain=terrain))
    if not (needed or unit.spent):
        return Gait.STATIONARY
    return Gait.CRUISING if needed <= unit.allowance(Gait.CRUISING, phase) else Gait.TOP_SPEED


def objections(unit: Unit, move: Move, phase: Phase) -> Iterator[Advice]:
    half = phase is Phase.HALF_MOVE
    needed, allowed = cost(unit, move), unit.allowance(move.gait, phase)
    if unit.prone and move.hexes:
        yield breach("Prone", f"{unit} must stand up before it goes anywhere.")
    if half and needed and move.gait is not unit.gait:
        yield breach("Half move", f"It keeps the turn's gait, which was: {unit.gait.label.lower()}.")
    if needed > allowed:
        gait = f"{move.gait.label.lower()}{', halved' if half else ''}"
        yield breach("Speed", f"This move costs {needed}, and {unit} has {allowed} ({gait}).")
    if move.backwards and move.gait is Gait.TOP_SPEED and unit.kind is not Kind.INFANTRY:
        yield breach("Speed", "Nothing goes backwards at top speed.")
    if move.gait is Gait.TOP_SPEED and unit.kind is Kind.INFANTRY and not half:
        yield note("Running", f"{unit} cannot fire in this turn.")


def barred(unit: Unit, cover: Cover | None) -> Iterator[Advice]:
    if cover is Cover.NATURAL_FORTRESS and not unit.fits_in_fortress:
        yield breach(cover.label, f"Only infantry and miniunits can enter, and {unit} is neither.")


def in_words(unit: Unit, move: Move) -> str:
    if not (move.hexes or move.turns):
        return "holds its ground"
    turns = f"{move.turns} turn{'s' * (move.turns != 1)}"
    if not move.hexes:
        return f"makes {turns} on the spot"
    fast = "runs" if unit.kind is Kind.INFANTRY else "races"
    verb = {Gait.CRUISING: "cruises", Gait.TOP_SPEED: fast, Gait.JUMPING: "jumps"}.get(move.gait, "moves")
    distance = f"{move.hexes} hex{'es' * (move.hexes != 1)}{' backwards' * move.backwards}"
    return f"{verb} {distance}" + (f" with {turns}" if move.turns else "")
