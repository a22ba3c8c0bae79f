from dataclasses import dataclass
from typing import Any

from characters.health.rules.house import EDGE_SAVES, REROLL_EDGE
from combat.corrections.catalogue import ACTIONS
from combat.corrections.diagrams import diagrams
from combat.corrections.inputs import CorrectionInput
from combat.corrections.selectors import EDGE_SAVE, SaveOffer, save_offers
from combat.corrections.services import replay
from combat.encounters.selectors import Scene, Seat
from combat.personal.models import Action
from core.errors import Conflict
from core.journal.selectors import SeenEntry
from core.web.errors import Problem, collecting
from core.web.pages import PageRequest

# Older hits stay open to a save from the log, but stop asking for attention.
ASKING_ENTRIES = 6


@dataclass(frozen=True, slots=True)
class Logged:
    entry: SeenEntry
    action: Action | None
    saves: list[SaveOffer]
    diagram: str


def corrections_context(request: PageRequest, scene: Scene, entries: list[SeenEntry]) -> dict[str, Any]:
    ids = [entry.id for entry in entries]
    actions = {each.entry_id: each for each in scene.encounter.actions.filter(entry_id__in=ids, type__in=ACTIONS)}
    saves, drawn = save_offers(scene, ids), diagrams(scene, entries)
    log = [Logged(entry, actions.get(entry.id), saves.get(entry.id, []), drawn.get(entry.id, "")) for entry in entries]
    context: dict[str, Any] = {
        "log": log,
        "asking": [] if scene.by_gm else [(each, offer) for each in log[:ASKING_ENTRIES] for offer in each.saves][:1],
        "lucky": _may_burn_edge(scene, log[0]) if log and not scene.encounter.ended else None,
        "unsaved": _may_save_check(scene, log[0]) if log and not scene.encounter.ended else None,
        "reroll_edge": scene.encounter.campaign.house[REROLL_EDGE],
    }
    changing = next((each for each in log if str(each.entry.id) == request.GET.get("entry")), None)
    if scene.by_gm and changing and changing.action:
        context["correction"] = _correction(request, changing, changing.action)
    return context


def _own_actor(scene: Scene, action: Action | None) -> Seat | None:
    return next((each for each in scene.seats if action and each.id == action.combatant_id and each.controlled), None)


def _may_burn_edge(scene: Scene, latest: Logged) -> Seat | None:
    seat, action = _own_actor(scene, latest.action), latest.action
    return seat if seat and action and ACTIONS[action.type].takes_edge and seat.fighter.health.edge_left else None


def _may_save_check(scene: Scene, latest: Logged) -> Seat | None:
    """Offered after a failed check or a fumble. After every plain miss it would be noise."""
    action, rolls = latest.action, latest.entry.report.checks
    if not (action and rolls and scene.encounter.campaign.house[EDGE_SAVES]) or action.type == EDGE_SAVE:
        return None
    went_badly = rolls[0].fumble or not (rolls[0].success or ACTIONS[action.type].odds)
    return _own_actor(scene, action) if went_badly and not (action.burned_edge or latest.saves) else None


def _correction(request: PageRequest, logged: Logged, action: Action) -> dict[str, Any]:
    own_roll = next((action.dice[name] for name in replay.OWN_ROLLS if name in action.dice), None)
    asked = {name.removeprefix("changes."): value for name, value in request.GET.items()}
    found: dict[str, Any] = {
        "entry": logged.entry,
        "fields": set(ACTIONS[action.type].takes().fields),
        "values": action.typed | asked,
        "faces": " ".join(map(str, own_roll)) if isinstance(own_roll, list) else own_roll,
    }
    with collecting() as problems:
        try:
            values = CorrectionInput.read_form(request.GET)
            found["preview"] = replay.preview(actor=request.user, encounter_id=action.encounter_id, **values).value
        except Conflict as refusal:
            problems.append(Problem(refusal.message))
    return found | {"problems": problems}
