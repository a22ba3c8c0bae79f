"""From a unit, a hall and the leader's choices to the three checks of a search, before anything is rolled."""

from dataclasses import dataclass
from typing import Any

from campaigns.contracts.rules.status import Status
from campaigns.hiring import halls, speakers
from campaigns.hiring.rules import market
from campaigns.hiring.rules.book import Appeal
from campaigns.hiring.rules.market import Search, Steer
from campaigns.hiring.speakers import Speaker
from campaigns.units.models import Unit
from campaigns.units.rules.force import ForceType, Size
from campaigns.units.selectors import Outfit
from characters.sheet.rules import Sheet
from characters.stats.rules import refs
from core.access.check import Viewer
from core.advice import Advice, breach
from core.errors import Conflict, Invalid
from core.months import months_between

PROTOCOL = "protocol"
RULE = "Looking for work"


@dataclass(frozen=True, slots=True)
class HuntPlan:
    hall: Appeal
    halls: tuple[Appeal, ...]
    leader: Speaker
    skill: str
    skills: tuple[str, ...]  # the leader's Protocol subskills, best first
    search: Search
    breaches: tuple[Advice, ...]


def plan_hunt(
    viewer: Viewer,
    unit: Unit,
    *,
    hall: str = "",
    skill: str = "",
    connections: bool = False,
    steer: Steer = Steer.UP,
    **approach: Any,
) -> HuntPlan:
    """For a row of `FULL_UNITS`."""
    last = unit.hunts.order_by("-number").first()
    open_halls = halls.open_halls(unit.campaign_id)
    place = halls.find(open_halls, hall, last.hall if last else "")
    skills: tuple[str, ...] = ()
    if found := speakers.load(unit, unit.leader_id):
        skills = _protocols(found[1])
        skill = _protocol(skill) if skill else next(iter(skills), "Protocol")
        leader = speakers.with_sheet(viewer, *found, skill, **approach)
    elif viewer.runs(unit.campaign_id):
        leader = speakers.without_sheet(speakers.stand_in(unit, PROTOCOL), **approach)
    else:
        raise Conflict(f"{unit} has lost its leader, so only a GM can look for work for it.")
    appeals = [place, *market.force_appeal(ForceType(unit.force_type), Size(unit.size), Outfit(unit).reputation)]
    if connections:
        appeals.append(market.connections_appeal(leader.tp("connections"), steer, unit.campaign.house))
    breaches = []
    if last and not months_between(last.date, unit.campaign.date):
        breaches.append(breach(RULE, f"{unit} has already looked for work this month."))
    if unit.contracts.filter(status=Status.ACTIVE, archived=False, hidden=False).exists():
        breaches.append(breach(RULE, f"{unit} is under contract."))
    search = market.search(leader.check, appeals, leader.first_check)
    return HuntPlan(place, tuple(open_halls.values()), leader, skill, skills, search, tuple(breaches))


def _protocols(sheet: Sheet) -> tuple[str, ...]:
    lines = [line for line in sheet.skills if line.skill.kind.key == PROTOCOL]
    return tuple(line.skill.name for line in sorted(lines, key=lambda line: line.check.tn - line.check.modifier))


def _protocol(name: str) -> str:
    ref = refs.skill(name, "skill")
    if ref.key != PROTOCOL:
        raise Invalid(f"Work is found with Protocol, not with {ref.name}.", field="skill")
    return ref.name
