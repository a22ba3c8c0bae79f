"""What the battle's page shows of attacks. The choices made so far come in its query string."""

from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any, cast

from django.http import QueryDict
from rest_framework.exceptions import ValidationError

from combat.battles.board import Board, Piece
from combat.battles.rules.heat import heat_level
from combat.battles.rules.turn import Cover
from combat.designs.rules.blueprint import Kind
from combat.gunnery import plans
from combat.gunnery.inputs import VolleyPlanInput
from combat.gunnery.models import Shot
from combat.gunnery.plans import Brawl, Measure, TypedGeometry, Volley, unmapped
from combat.gunnery.rules.attack import COLOURS
from combat.gunnery.rules.close import REACH, Swing
from combat.gunnery.rules.fire import Gun, unjamming
from combat.gunnery.rules.geometry import Arc, Geometry
from core.dice.checks import Check
from core.dice.roller import OWNER_MARK
from core.errors import Invalid

SHOTS_SHOWN = 30
UNMEASURED = Geometry(REACH)
CRITICAL_ROLLS = {
    "critical": "First",
    "critical_again": "After a 6",
    "critical_2": "Second",
    "critical_again_2": "After a 6",
}


@dataclass
class AttackPanel:
    piece: Piece
    close: bool
    targets: list[Piece]
    query: QueryDict
    target: Piece | None = None
    usual: Geometry = UNMEASURED  # what holds unless something else is chosen
    shown: Geometry = UNMEASURED
    problem: str = ""
    guns: list[Gun] = field(default_factory=list)
    volley: Volley | None = None
    brawl: Brawl | None = None
    swing: Swing | None = None

    arcs, covers, colours, owner_mark = list(Arc), list(Cover), COLOURS, OWNER_MARK

    @property
    def engagement(self) -> plans.Engagement | None:
        plan = self.volley or self.brawl
        return plan.engagement if plan else None

    @property
    def critical_rolls(self) -> list[tuple[str, str]]:
        has_insides = self.target and self.target.unit.kind is not Kind.INFANTRY
        return list(CRITICAL_ROLLS.items()) if has_insides else []

    @property
    def unjamming(self) -> Check:
        return unjamming(self.piece.unit)

    @property
    def heat_warning(self) -> str:
        level = heat_level(self.volley.next_heat.value if self.volley else 0)
        risks = {
            "slower": level.speed,
            "worse aim": level.fire,
            "may shut down": level.shutdown,
            "ammunition may explode": level.explosion,
        }
        return ", ".join(risk for risk, holds in risks.items() if holds)

    @property
    def pair(self) -> str:
        return str(self.query["_pair"])

    @property
    def bearing(self) -> list[str]:
        return self.query.getlist("_bearing")

    @property
    def own_modifier(self) -> str:
        return str(self.query.get("modifiers.value", ""))


@dataclass(frozen=True)
class Salvo:
    """Shots that one unit made at another, one after the other."""

    attacker: Piece
    target: Piece
    turn: int
    shots: list[Shot]

    @property
    def damage(self) -> int:
        return sum(shot.damage for shot in self.shots)


def attack_panel(
    board: Board, piece: Piece, query: QueryDict, measure: Measure = unmapped, *, close: bool
) -> AttackPanel:
    foes = sorted(board.foes_of(piece), key=lambda foe: found.range if (found := measure(board, piece, foe)) else 0)
    target = next((foe for foe in foes if str(foe.id) == query.get("target")), next(iter(foes), None))
    panel = AttackPanel(piece, close, foes, _choices(query, piece, target), target)
    if target is None:
        return panel
    guns = {} if close else plans.guns_of(board, piece)
    panel.guns = list(guns.values())
    measured = measure(board, piece, target)
    if not (close or measured or "range" in panel.query):
        panel.query["range"] = _known_range(board, piece, target)
    usual = measured or UNMEASURED
    panel.usual = panel.shown = replace(usual, cover=usual.cover or target.unit.cover)
    try:
        chosen = VolleyPlanInput.read_form(_only_known(panel.query))
        placing = {name: chosen[name] for name in TypedGeometry.__annotations__ if name in chosen}
        typed, panel.shown = cast(TypedGeometry, placing), replace(panel.usual, **placing)
        if close:
            panel.brawl = plans.brawl(
                plans.engage(board, piece, target.id, typed, measure, REACH), chosen.get("modifiers", ())
            )
            panel.swing = _swing(panel.brawl, panel.query)
        elif "range" in typed or measured:
            panel.volley = _volley(plans.engage(board, piece, target.id, typed, measure), guns, chosen, panel.query)
    except Invalid as error:
        panel.problem = error.message
    except ValidationError as error:
        panel.problem = _first_problem(error.detail)
    return panel


def recent_salvos(board: Board) -> list[Salvo]:
    """The latest first."""
    shots = list(board.battle.shots.order_by("-number")[:SHOTS_SHOWN])
    runs = groupby(shots, lambda shot: (shot.attacker_id, shot.target_id, shot.turn, shot.blow))
    salvos = [
        Salvo(board.by_id[attacker], board.by_id[target], turn, list(run)[::-1])
        for (attacker, target, turn, _), run in runs
    ]
    may_be_cut_short = len(shots) == SHOTS_SHOWN and len(salvos) > 1
    return salvos[:-1] if may_be_cut_short else salvos


def _choices(query: QueryDict, piece: Piece, target: Piece | None) -> QueryDict:
    """What was typed for another attacker or target does not carry over."""
    pair = f"{piece.id}.{target.id if target else ''}"
    choices = query.copy() if query.get("_pair", pair) == pair else QueryDict(mutable=True)
    choices["_pair"], choices["target"] = pair, str(target.id) if target else ""
    return choices


def _known_range(board: Board, *pair: Piece) -> str:
    """Return fire needs no second measuring."""
    ids = [piece.id for piece in pair]
    shots = board.battle.shots.filter(turn=board.battle.turn, attacker__in=ids, target__in=ids).order_by("-number")
    return next(map(str, shots.values_list("range", flat=True)[:1]), "")


def _only_known(query: QueryDict) -> QueryDict:
    known, fields = QueryDict(mutable=True), VolleyPlanInput().fields
    for name, values in query.lists():
        if name.partition(".")[0] in fields:
            known.setlist(name, values)
    return known


def _volley(engagement: plans.Engagement, guns: dict[str, Gun], chosen: dict[str, Any], query: QueryDict) -> Volley:
    """Weapons are ticked as they come to bear and unticked as they cease to. Otherwise the user's ticks stand."""
    settings = chosen.get("rates"), chosen.get("pellets", ()), chosen.get("modifiers", ())
    bearing = set(plans.volley(engagement, None, *settings, guns=guns).keys)
    changed = bearing ^ set(query.getlist("_bearing"))
    ticked = [key for key in guns if key in (bearing if key in changed else chosen.get("weapons", ()))]
    query.setlist("_bearing", sorted(bearing))
    return plans.volley(engagement, ticked, *settings, guns=guns)


def _swing(brawl: Brawl, query: QueryDict) -> Swing:
    return next((swing for swing in brawl.swings if swing.blow == query.get("attack")), brawl.best)


def _first_problem(detail: Any) -> str:
    name = next(iter(detail))
    while isinstance(detail, dict | list):
        detail = next(filter(None, detail.values() if isinstance(detail, dict) else detail))
    return f"{name.capitalize()}: {detail}"
