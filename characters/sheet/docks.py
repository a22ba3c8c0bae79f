"""What the roller and its result show, on whichever page they open."""

from collections.abc import Callable
from typing import Any

from django.http import QueryDict

from characters.abilities.rules.effects import ADJUSTING
from characters.abilities.spotters import spotter_options
from characters.assets.selectors import vehicle_options
from characters.gear.rules.social_classes import SOCIAL_CLASSES
from characters.health.rules import edge_saves
from characters.health.rules.house import REROLL_EDGE
from characters.sheet.edge import why_no_save
from characters.sheet.inputs import MOST_STEPS, SaveOddsInput
from characters.sheet.rules import DIFFICULTIES
from characters.sheet.selectors import Dossier
from characters.sheet.services import Plan, last_check
from characters.standing.rules.precedence import is_social
from characters.standing.selectors import toward_options
from characters.stats.rules import checks, skill_bundles, surroundings
from core.access.check import Viewer
from core.web.errors import collecting

SITUATIONS = {
    "difficulties": DIFFICULTIES,
    "conditions": surroundings.CONDITIONS,
    "distances": surroundings.SIGHT,
    "occasions": SOCIAL_CLASSES,
}


def roller(dossier: Dossier, query: QueryDict, planner: Callable[[], Plan], viewer: Viewer) -> dict[str, Any]:
    """The check that the address describes, so that its odds follow each choice."""
    context: dict[str, Any] = {"roller_open": True, "ticked": dict(query.lists()), **SITUATIONS}
    if "bundle" in query:
        context["steps"] = steps = with_room(query.getlist("bundle"))
        if not any(steps):
            return context
    with collecting() as problems:
        context["plan"] = plan = planner()
        context["circumstances"] = checks.circumstances(dossier.sheet.profile, plan.attempt)
        context["people"] = toward_options(viewer, dossier.character, plan.attempt)
        context["vehicles"] = vehicle_options(viewer, dossier.character, plan.attempt)
        context["spotters"] = spotter_options(viewer, dossier.character, plan.attempt)
        context["circumstances"] += (ADJUSTING,) if query.get("spotter") else ()
        context["social"] = is_social(plan.attempt)
    return context | {"problems": problems}


def rolled(dossier: Dossier, query: QueryDict) -> dict[str, Any]:
    """The check just made, and what Edge can still do for it."""
    character, profile = dossier.character, dossier.sheet.profile
    last = last_check(character)
    if last is None:
        return {}
    context: dict[str, Any] = {"made": last.made, "rolled": last, "reroll_edge": character.house[REROLL_EDGE]}
    if why_no_save(character, last) is None:
        points = edge_saves.unlucky_points(profile)
        with collecting():
            points = SaveOddsInput.read({"unlucky_points": query.get("unlucky_points") or points})["unlucky_points"]
        context |= {"save": edge_saves.save_check(profile, points), "unlucky": profile.has("unlucky"), "points": points}
    return context


def with_room(steps: list[str]) -> list[str]:
    """A box for each step so far and one more."""
    spare = max(skill_bundles.FEWEST_STEPS - len(steps), int(bool(steps[-1])))
    return [*steps, *[""] * spare][:MOST_STEPS]
