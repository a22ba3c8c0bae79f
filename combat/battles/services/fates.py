"""Rolling for units, and storing and telling what came of it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast
from uuid import UUID

from characters.abilities.rules.total_warfare import CREW_HITS
from characters.abilities.services import hurt_crew
from characters.health.rules.wounds import Harm, consciousness_check, strain
from characters.health.services import health_of, store
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from combat.battles.board import STATE, Board
from combat.battles.rules.fate import Fate
from combat.battles.rules.referee import BLEEDING, WAKING, Referee, roll_name
from combat.battles.rules.unit import Crew, Unit
from combat.battles.services.acting import log
from combat.machines.scars import save_conditions
from core.dice.checks import Result
from core.dice.roller import TypedDice
from core.errors import Forbidden
from core.journal.change import Change
from core.journal.reports import Report


class Reckoning:
    """The fates of some of a battle's units, within one change."""

    def __init__(
        self, change: Change, board: Board, dice: TypedDice = None, margins: Mapping[str, int] | None = None
    ) -> None:
        if margins and not change.by_gm:
            raise Forbidden("Only a GM can give a margin in place of dice.")
        self.change, self.board = change, board
        self.referee = Referee(board.house, change.roller(dice), self._wound, margins or {})
        self.fates: list[Fate] = []
        self._wounds: list[str] = []
        self._their_players: set[UUID | None] = set()
        self._pilots_checks: list[Result] = []

    def of(self, unit: Unit) -> Fate:
        self.fates.append(fate := Fate(unit, self.referee))
        return fate

    def save(self) -> None:
        change, turn = self.change, self.board.battle.turn
        rows = [(self.board.by_id[fate.unit.id].participant, fate) for fate in self.fates]
        change.update_all(
            (
                row,
                {name: getattr(fate.unit, name) for name in STATE}
                | {"gait": fate.unit.gait.value, "shaken_in": turn if fate.shaken else row.shaken_in}
                | {"knocked_out": fate.unit.crew.unconscious and not fate.unit.crew.has_sheet},
            )
            for row, fate in rows
        )
        change.update_all(
            (row.machine, {"crew_hits": fate.unit.crew.hits}) for row, fate in rows if fate.unit.crew.hits
        )
        scarred = {row.machine: fate.condition for row, fate in rows if fate.condition != fate.before.condition}
        if scarred:
            save_conditions(change, scarred)

    def tell(self, text: str, lines: Sequence[str] = ()) -> None:
        """A pilot's wounds and checks are for GMs, and for their player if nobody else's are among them."""
        said = (*(line for fate in self.fates for line in fate.lines), *lines)
        public = Report(text, tuple(self.referee.results), said)
        full = Report(text, (*public.checks, *self._pilots_checks), (*said, *self._wounds))
        log(self.change, self.board.battle, full, public)
        if len(self._their_players) == 1 and not self.board.battle.hidden:
            self.change.entry.reader_id = next(iter(self._their_players))

    def _wound(self, unit: Unit, key: str) -> Crew:
        """The pilot is read afresh, since one phase can wound them more than once."""
        pilot = CHARACTERS.get(pk=cast(UUID, self.board.by_id[unit.id].participant.machine.pilot_id))
        if key == WAKING:
            return self._wake(unit, pilot)
        if key == BLEEDING:
            harm, report = self._bleed(pilot)
        else:
            with self.referee.roller.about(str(unit.number)):
                harm, report = hurt_crew(self.change, pilot, CREW_HITS[key], self.referee.roller)
        cause = key if key == BLEEDING else CREW_HITS[key].name.lower()
        self._their_players.add(pilot.owner_id)
        self._wounds.append(f"{report.text}.")
        self._pilots_checks += [result.made_by(pilot.name) for result in report.checks]
        after, states = harm.after, "".join(f", {state.lower()}" for state in harm.after.states)
        outcome = f"is hurt{states}" if harm.damage or harm.fatigue else "is unharmed"
        self.fates[-1].lines.append(f"{unit}, {cause}: {unit.crew.name} {outcome}.")
        return replace(unit.crew, unconscious=after.down, dead=after.condition.dead, bleeding=bool(after.bleeding_rate))

    def _wake(self, unit: Unit, pilot: Character) -> Crew:
        health = health_of(pilot)
        if health.dying or health.condition.fatigue >= health.fatigue_capacity:
            return unit.crew
        result = consciousness_check(health).roll(self.referee.roller, roll_name(WAKING, unit))
        self._their_players.add(pilot.owner_id)
        self._pilots_checks.append(result.made_by(pilot.name))
        self.fates[-1].lines.append(f"{unit}: {unit.crew.name} {'comes round' if result.success else 'is still out'}.")
        if result.success:
            store(self.change, pilot, health.now(unconscious=False))
        return replace(unit.crew, unconscious=not result.success)

    def _bleed(self, pilot: Character) -> tuple[Harm, Report]:
        health = health_of(pilot)
        harm = strain(health, damage=health.bleeding_rate)
        store(self.change, pilot, harm.after)
        return harm, Report(f"{pilot} bleeds: {harm.damage} damage")
