from collections import defaultdict
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import render

from characters.advancement.selectors import party
from characters.affiliations.rules import AFFILIATIONS
from characters.identity.models import Character
from characters.power.models import Tie
from characters.power.rules.book import LOWEST_LEVEL, POWER_TEMPLATES, TOP_LEVEL, USUAL_LEVEL
from characters.power.rules.full_build import DISTINCTIONS
from characters.power.rules.underworld import ORGANIZATIONS
from characters.power.selectors import POWER_NPCS, Hook, hooks, judged, run_by, visible_contacts
from characters.power.services.npcs import USUAL_AGE
from characters.stats.rules import refs
from characters.stats.rules.book import PHENOTYPES
from core.access.claims import Right
from core.queries import names_of
from core.records import name_search
from core.web.pages import PageRequest, page_of, viewer_of

ON_A_CARD = 5  # the page has three lists, and a power NPC is judged afresh for its row
CHOICES = {
    "levels": range(TOP_LEVEL, LOWEST_LEVEL - 1, -1),
    "distinctions": DISTINCTIONS,
    "organizations": ORGANIZATIONS,
}


def power_npcs(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer, query = viewer_of(request), request.GET
    campaign = viewer.campaign(campaign_id, Right.RUN)
    here = Q(character__campaign=campaign)
    rows = POWER_NPCS.filter(here, run_by(viewer), name_search(query.get("q", ""), "character__search_name"))
    page = page_of(request, rows, size=ON_A_CARD)
    hook_page = page_of(request, hooks(campaign.pk, Q(character__kind=Character.Kind.PC)), "_hooks", ON_A_CARD)
    tied = defaultdict(list)
    ties = Tie.objects.filter(here, trait__in=[each.stat for each in hook_page], character__archived=False)
    for tie in ties.select_related("character"):
        tied[tie.trait_id].append(tie.character)
    hook = _hook(campaign.pk, query.get("trait", ""))
    context: dict[str, Any] = {
        **CHOICES,
        "campaign": campaign,
        "page": page,
        "npcs": [judged(row) for row in page],
        "hooks": [(each, tied[each.stat.pk]) for each in hook_page],
        "hook_page": hook_page,
        "hook": hook,
        "level": hook.level if hook else USUAL_LEVEL,
        "templates": POWER_TEMPLATES,
        "contacts": page_of(request, visible_contacts(viewer).filter(here), "_contacts", ON_A_CARD),
        "age": USUAL_AGE,
    }
    if steered := POWER_TEMPLATES.get(query.get("_steer", "")):
        context |= {
            "steered": steered,
            "affiliations": AFFILIATIONS,
            "phenotypes": PHENOTYPES,
            "skill_names": refs.skill_choices(campaign.house),
        }
    if "_contact" in query:
        context |= {
            "organization": ORGANIZATIONS.get(query["_contact"]) or next(iter(ORGANIZATIONS)),
            "party": names_of(party(campaign.pk)),
        }
    return render(request, "characters/power/power_npcs.html", context)


def _hook(campaign_id: UUID, typed: str) -> Hook | None:
    try:
        stat_id = UUID(typed)
    except ValueError:
        return None
    return next(iter(hooks(campaign_id, Q(pk=stat_id))), None)
