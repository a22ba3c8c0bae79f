"""What a battle or its file says of each element, ready to be corrected and stored."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import ceil

from campaigns.league_links.entrants import Entrant, entrants_of
from campaigns.league_links.models import MatchBattle
from campaigns.league_links.rules import findings
from campaigns.league_links.rules.findings import Finding
from campaigns.league_links.rules.house import TONS_PER_CREWMAN
from campaigns.league_links.rules.readiness import without_shots
from campaigns.league_links.selectors import last_won
from campaigns.missions.selectors import MATCHES, winning_bid
from campaigns.refits.rules.state import State, most_dead
from campaigns.refits.selectors import state_of
from campaigns.trinaries.force import Force
from campaigns.trinaries.models import Element
from campaigns.trinaries.rules.kinds import Arm
from combat.machines.models import Machine
from combat.machines.rules.condition import Condition
from combat.megamek.rules import mul
from combat.megamek.rules.damage import converted
from combat.megamek.rules.forces import Fate, ForceUnit
from combat.megamek.rules.names import DesignName
from core.advice import Advice, choice, note
from core.files.uploads import Upload
from core.rulebook.house import HouseRules
from core.rulebook.names import fold
from core.spelling import some_of

# A file keeps the enemy's wrecks in the same lists as one's own, so a name is looked for among the survivors first.
LIKELIEST = (None, Fate.SURVIVORS, Fate.SALVAGE, Fate.DEVASTATED, Fate.RETREATED, Fate.ALLIES)


@dataclass(frozen=True, slots=True)
class Reading:
    entrant: Entrant
    element: Element
    state: State
    why: str
    unsure: bool

    @property
    def place(self) -> str:
        return self.entrant.place + (f".{self.element.number}" if len(self.entrant.elements) > 1 else "")


@dataclass(slots=True)
class BattleReport:
    source: str
    house: HouseRules
    readings: list[Reading] = field(default_factory=list)
    machines: dict[Machine, Condition] = field(default_factory=dict)  # as they are to stand in the hangar
    advice: list[Advice] = field(default_factory=list)

    def add(self, entrant: Entrant, element: Element, found: Finding) -> None:
        """A battle mends nothing, so what was worse before it stays so."""
        before, verdict = state_of(element), found.verdict
        crew = ceil(element.tons / self.house[TONS_PER_CREWMAN]) if entrant.arm is Arm.VEHICLE else 1
        state = replace(
            before,
            wear=max(before.wear, verdict.wear.value),
            needs_reload=before.needs_reload or (found.fired and not entrant.withheld),
            crew_hits=max(before.crew_hits, found.crew_hits),
            crew_dead=max(before.crew_dead, min(crew, most_dead(entrant.arm)) if found.crew_dead else 0),
        )
        why = verdict.why if verdict.wear >= before.wear else "As before the battle"
        self.readings.append(Reading(entrant, element, state, why, verdict.unsure))

    def keep(self, entrant: Entrant, condition: Condition) -> None:
        """Withheld ammunition was never spent, and goes back aboard."""
        if entrant.machine:
            reloaded = entrant.withheld and not entrant.lead.needs_reload
            self.machines[entrant.machine] = without_shots(condition) if reloaded else condition


def of_battle(force: Force, link: MatchBattle) -> BattleReport:
    battle, house = link.battle, force.trinary.campaign.house
    report, fought = BattleReport(battle.name, house), set(battle.participants.values_list("machine", flat=True))
    for entrant in entrants_of(force, winning_bid(MATCHES.get(pk=link.match_id))):
        if (machine := entrant.machine) and machine.pk in fought and (condition := machine.condition):
            fittest_first = sorted(entrant.elements, key=entrant.lost.__contains__)
            for element in entrant.elements:
                place = fittest_first.index(element) + 1
                report.add(entrant, element, findings.from_record(condition, machine.crew_hits, place, house))
            report.keep(entrant, condition)
    if not battle.ended:
        report.advice.append(note("Not over", f"{battle} has not ended, so more damage may be on its way."))
    return report


def of_file(force: Force, upload: Upload) -> BattleReport:
    if upload.is_zip or not mul.recognises(upload):
        raise upload.problem("It is not a force from MegaMek. Choose the .mul that it saves after a game.")
    units, report = mul.read(upload, every_type=True).units, BattleReport(upload.name, force.trinary.campaign.house)
    match = last_won(force.trinary.pk)
    entrants = entrants_of(force, winning_bid(match) if match else None)
    if not (pairs := _paired(force, entrants, units)):
        raise upload.problem(f"None of its units belongs to {force.trinary}.")
    for entrant in filter(pairs.__contains__, entrants):
        unit, blueprint = pairs[entrant], entrant.design.blueprint if entrant.design else None
        for element in entrant.elements:
            found = findings.from_file(unit, entrant.arm, blueprint, element.number, report.house)
            report.add(entrant, element, found)
        if blueprint:
            report.keep(entrant, converted(blueprint, unit.wear, devastated=unit.fate is Fate.DEVASTATED))
    guessed = [str(entrant) for entrant, unit in pairs.items() if unit.external_id != str(entrant.lead.pk)]
    strangers = [str(unit.design) for unit in units if unit not in pairs.values()]
    if guessed:
        report.advice.append(choice("Found by name", f"{some_of(guessed)}: check that these are yours."))
    if strangers:
        report.advice.append(note("Not in this force", f"{some_of(strangers, 10)}."))
    return report


def _paired(force: Force, entrants: Sequence[Entrant], units: Sequence[ForceUnit]) -> dict[Entrant, ForceUnit]:
    """By the id that the export gave each, then by design and pilot, then by design alone."""
    by_id = {unit.external_id: unit for unit in units}
    pairs = {each: by_id[str(each.lead.pk)] for each in entrants if str(each.lead.pk) in by_id}
    # In a file that has our ids, a wreck without one is the enemy's.
    free = [unit for unit in units if unit not in pairs.values() and (not pairs or unit.fate in LIKELIEST[:2])]
    free.sort(key=lambda unit: LIKELIEST.index(unit.fate))
    for by_pilot in (True, False):
        for entrant in sorted((each for each in entrants if each not in pairs), key=lambda each: not each.in_bid):
            names, pilot = set(_names(entrant.design_name)), fold(force.crew_name(entrant.lead))
            alike = (unit for unit in free if names.intersection(_names(unit.design)))
            if found := next((u for u in alike if not by_pilot or (pilot and pilot == fold(u.warrior.name))), None):
                free.remove(found)
                pairs[entrant] = found
    return pairs


def _names(name: DesignName) -> Iterator[str]:
    chassis, clan_name, model = name.key
    yield from (each + model for each in (chassis, clan_name) if each)
