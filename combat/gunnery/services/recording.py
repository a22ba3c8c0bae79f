"""Storing what was thrown: the shots, the harm that waits for the end of the phase, and the journal's words."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Max

from combat.battles.services.acting import inflict, log
from combat.gunnery.models import Shot
from combat.gunnery.plans import Engagement
from combat.gunnery.rules.attack import Attack, Outcome
from core import limits
from core.journal.change import Change
from core.journal.reports import Report


def shot_of(engagement: Engagement, attack: Attack, outcome: Outcome, **columns: Any) -> Shot:
    battle, throw = engagement.board.battle, outcome.throw
    shot = Shot(
        battle=battle,
        turn=battle.turn,
        attacker=engagement.attacker.participant,
        target=engagement.target.participant,
        name=attack.name[: limits.NAME_LENGTH],
        layout=engagement.target.unit.blueprint.layout.value,
        range=engagement.geometry.range,
        terms=[[term.label, term.value] for term in attack.tn.terms],
        share=str(attack.share),
        white=throw.white,
        blue=throw.blue,
        red=throw.red,
        cluster_roll=outcome.cluster_roll,
        landed=outcome.landed,
        base=outcome.base,
        damage=outcome.damage,
        critical_dice=[list(roll.faces) for roll in outcome.criticals],
        **columns,
    )
    if impact := outcome.impact:
        shot.rolled, shot.location = impact.rolled.value, impact.location.value
        shot.penetration, shot.thickness = impact.penetration, impact.thickness
        shot.fate = impact.fate.value if impact.fate else ""
    return shot


def record(change: Change, engagement: Engagement, shots: Sequence[Shot], text: str, *remarks: str) -> None:
    board = engagement.board
    last = board.battle.shots.aggregate(last=Max("number", default=0))["last"]
    for number, shot in enumerate(shots, last + 1):
        shot.number = number
    change.create_all(shots)
    hurts = (shot.outcome.hurt(shot.name, close=bool(shot.blow)) for shot in shots)
    inflict(change, board, [(engagement.target, hurt) for hurt in hurts if hurt], engagement.attacker)
    log(change, board.battle, Report(text, lines=(*map(_line, shots), *remarks)))


def _line(shot: Shot) -> str:
    dice = f"white {shot.white}, blue {shot.blue}, red {shot.red}"
    return f"{shot} ({dice}: {shot.outcome.throw.total} against {shot.tn.value})."
