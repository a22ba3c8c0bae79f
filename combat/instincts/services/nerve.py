"""Flee-or-Fight checks."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from combat.encounters.reactions import Moment
from combat.encounters.selectors import Scene, Seat, everyone_in
from combat.encounters.services import marks, sequels
from combat.encounters.services.log import log
from combat.instincts import selectors
from combat.instincts.rules.nerve import NERVE, Nerve, Outcome, is_at_ease
from combat.personal.services.acting import Acted, fighting
from combat.personal.services.prospects import Prospect
from core.access.claims import Right
from core.advice import note
from core.dice.checks import Result
from core.dice.roller import TypedDice
from core.errors import Forbidden
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User

ROLL = "flee_or_fight"
Decided = tuple[Seat, Outcome, Result | None]


def plan(
    scene: Scene, seat: Seat, *, group: bool = False, target_id: UUID | None = None, **details: Any
) -> list[tuple[Seat, Nerve]]:
    """The seat's own check comes first. `details` are those of a `Threat`."""
    selectors.nature_of(seat)
    seats = everyone_in(scene)
    faced = scene.seat(target_id, "target").fighter if target_id else None
    threat = replace(selectors.threat_to(seats, seat), faced=faced, **details)
    kin = selectors.kin_of(seats, seat) if group else []
    others = (each for each in kin if each is not seat and not each.health.down)
    return [(each, selectors.nerve_of(each, threat)) for each in (seat, *others)]


def foresee(scene: Scene, seat: Seat, *, outcome: Outcome | None = None, **options: Any) -> Prospect:
    """Its chance is that of an attack."""
    if not scene.by_gm:
        raise Forbidden("Only a GM checks Flee-or-Fight.")
    _, nerve = plan(scene, seat, **options)[0]
    settled = outcome or nerve.settled
    return Prospect(nerve.check, settled=settled is Outcome.ATTACKS if settled else None)


def flee_or_fight(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    outcome: Outcome | None = None,
    dice: TypedDice = None,
    **options: Any,
) -> Done[Acted]:
    """As GM, see whether a creature flees or attacks, or with `group` all its kin. It takes no action."""
    with fighting(actor, encounter_id, Right.RUN) as (change, scene):
        seat = scene.seat(combatant_id, "actor")
        planned = plan(scene, seat, **options)
        if seat.health.down:
            change.warn(note("Condition", f"{seat.name} is down."))
        if not outcome and is_at_ease(selectors.nature_of(seat), selectors.threat_to(scene.seats, seat).opponents):
            change.warn(note("Domesticated", f"{seat.name} needs no check on meeting people, unless you say so."))
        if outcome:
            planned = [(each, Nerve(nerve.check, outcome, "the GM's choice")) for each, nerve in planned]
        moment = Moment(change, scene, change.roller(dice))
        decided = decide(moment, planned, "check", own=seat)
        (_, first, result), sequel = decided[0], moment.sequel
        if len(decided) == 1:
            full = Report(sequel.lines[0].rstrip("."), (result,) if result else ())
        else:
            full = sequel.after(Report(f"Flee-or-Fight: {_tally(decided)}"))
        seen = [each for each in decided if not each[0].combatant.hidden]
        public = Report(f"{seen[0][0].name} {seen[0][1]}" if seen else "")
        if len(seen) > 1:
            public = sequel.after_public(Report(f"Flee-or-Fight: {_tally(seen)}"))
        log(change, scene.encounter, full, public)
        full = sequels.follow(moment, full)
    return change.done(Acted(full, result, first is Outcome.ATTACKS, outcome=first))


def decide(
    moment: Moment, planned: Sequence[tuple[Seat, Nerve]], roll: str = ROLL, own: Seat | None = None
) -> list[Decided]:
    """Roll for each, and leave the outcome on them. The roll of `own` is the action's, for a correction to find."""
    decided: list[Decided] = []
    alike: defaultdict[tuple[Outcome, str, bool], list[Seat]] = defaultdict(list)
    for seat, nerve in planned:
        outcome, result = nerve.settled, None
        if outcome is None:
            with moment.roller.about("" if seat is own else str(seat.id)):
                result = moment.sequel.roll(seat, nerve.check.roll(moment.roller, roll))
            outcome = Outcome.ATTACKS if result.success else Outcome.FLEES
        alike[outcome, nerve.reason, seat.combatant.hidden].append(seat)
        decided.append((seat, outcome, result))
    for (outcome, reason, _), seats in alike.items():
        told = outcome.told_of([each.name for each in seats])
        moment.sequel.say(seats[0], f"{told} ({reason})." if reason else f"{told}.", f"{told}.")
    moment.change.rely_on(*(seat.combatant.character for seat, _ in planned))
    marks.put_all(moment.change, [(seat, outcome.status) for seat, outcome, _ in decided], NERVE)
    return decided


def _tally(decided: Sequence[Decided]) -> str:
    attacking = sum(outcome is Outcome.ATTACKS for _, outcome, _ in decided)
    return f"{attacking} attacking, {len(decided) - attacking} fleeing"
