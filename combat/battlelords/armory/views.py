from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse

from combat.battlelords.armory.racks import RACKS, Entry, Figures, Rack
from combat.battlelords.armory.selectors import entries, rows
from combat.battlelords.basics.guard import playing_campaign
from combat.battlelords.basics.rules.kinds import Hazard, WeaponType
from core import limits
from core.rulebook.catalogue import Catalogue
from core.web.pages import PageRequest, viewer_of


@dataclass(frozen=True)
class Editor:
    rack: Rack
    key: str  # tells one panel from another
    title: str
    figures: Figures
    entry: Entry | None = None  # the one being edited or corrected

    @property
    def action(self) -> str:
        if self.entry and self.entry.row:
            return reverse(f"armory-{self.rack.noun}-edit", args=[self.entry.row.pk])
        return reverse(f"armory-{self.rack.noun}-new")


def armory(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = playing_campaign(viewer, campaign_id)
    query = request.GET.get("q", "")[: limits.NAME_LENGTH].strip()
    listed = {rack.noun: entries(rack, campaign.pk) for rack in RACKS}
    context: dict[str, Any] = {
        "campaign": campaign,
        "racks": [(rack, listed[rack.noun].search(query) if query else list(listed[rack.noun])) for rack in RACKS],
        "weapon_types": list(WeaponType),
        "hazards": list(Hazard),
    }
    if viewer.runs(campaign.pk):
        opened = next((rack for rack in RACKS if rack.noun == request.GET.get("_rack")), None)
        context["editor"] = opened and _editor(opened, listed[opened.noun], request.GET)
        context["deleted"] = [
            (row, reverse(f"armory-{rack.noun}-restore", args=[row.pk]))
            for rack in RACKS
            for row in rows(rack).filter(campaign=campaign, archived=True, corrects="")
        ]
    return render(request, "combat/battlelords/armory/armory.html", context)


def _editor(rack: Rack, listed: Catalogue[Entry], query: QueryDict) -> Editor | None:
    key = query.get("_edit") or query.get("_copy")
    if not key:
        return Editor(rack, "new", f"New {rack.noun}", rack.defaults)
    entry = listed.get(key)
    if entry is None:
        return None
    if "_edit" in query:
        title = f"{'Edit' if entry.row else 'Correct'} {entry.name}"
        return Editor(rack, f"edit-{entry.key}", title, dict(entry.figures), entry)
    return Editor(rack, f"copy-{entry.key}", f"Copy {entry.name}", {**entry.figures, "name": f"{entry.name} (copy)"})
