from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.building.views import builder_context, origin_context, state_of
from characters.life_builder.rules.archetypes import ARCHETYPES
from characters.life_builder.rules.options import options
from characters.life_builder.selectors import Path, Told
from characters.life_modules.rules.book import CHILDHOOD, STAGES
from characters.life_modules.rules.house import LIFE_EVENTS
from characters.stats.rules import refs
from core import limits
from core.rulebook import names
from core.web.pages import PageRequest

CLOSING = len(STAGES)


@dataclass(frozen=True, slots=True)
class Tab:
    number: int
    title: str
    chapters: list[Told]

    @property
    def open_count(self) -> int:
        return sum(each.open_count for each in self.chapters)


def life_path(request: PageRequest, character_id: UUID) -> HttpResponse:
    state = state_of(request, character_id)
    path = Path(state.dossier.character, state.dossier.life)
    context = builder_context(state) | {
        "path": path,
        "events": path.life.house[LIFE_EVENTS],
        "stat_names": refs.all_names(path.life.house),
    }
    if not path.life.by_modules:
        return render(request, "characters/life_builder/event.html", context)
    tabs = [
        Tab(number, title, [each for each in path.chapters if each.chapter.stage.module.stage == number])
        for number, title in (*STAGES.items(), (CLOSING, "Close"))
    ]
    tab = next((each for each in tabs if str(each.number) == request.GET.get("step")), tabs[0])
    context |= {
        "tabs": tabs,
        "tab": tab,
        "next_tab": tabs[tab.number + 1] if tab.number < CLOSING else None,
        "all_archetypes": ARCHETYPES,
        "guides": [*path.archetypes, None, None][:2],
        "tips": [(a.name, a.guidance[tab.number].tip) for a in path.archetypes if tab.number < CLOSING],
    }
    if not tab.number:
        context |= origin_context(state)
    elif tab.number < CLOSING:
        context |= _picker(request, path, tab)
    return render(request, "characters/life_builder/life_path.html", context)


def _picker(request: PageRequest, path: Path, tab: Tab) -> dict[str, Any]:
    """The stage's modules, while it has none or the player has asked for another."""
    replacing = next((each for each in tab.chapters if each.chapter.stage.key == request.GET.get("replace")), None)
    if tab.chapters and not replacing and "add" not in request.GET:
        return {"one_only": tab.number in CHILDHOOD}
    query = request.GET.get("q", "")[: limits.NAME_LENGTH]
    found = [
        each
        for each in options(path.life, tab.number, path.archetypes)
        if names.matches(query, " ".join((each.module.name, *(course.field.name for course in each.module.courses))))
    ]
    shown = found if query or "all" in request.GET else [each for each in found if not each.barred]
    return {"picking": True, "replacing": replacing, "options": shown, "hidden": len(found) - len(shown)}
