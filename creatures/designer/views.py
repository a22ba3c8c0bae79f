from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from characters.stats.rules.book import SKILLS as HUMAN_SKILLS
from core.access.claims import Right
from core.web.errors import collecting
from core.web.freshness import stamp
from core.web.pages import PageRequest, viewer_of
from creatures.blocks.rules import figures
from creatures.blocks.rules.block import Brain, Form, Manner, Plan, Vector
from creatures.blocks.rules.book import ADAPTATIONS, ATTRIBUTES, SIZES, SKILLS, TRAITS
from creatures.blocks.rules.words import trait_summary
from creatures.designer.inputs import SpeciesEditInput
from creatures.designer.rules import guidelines
from creatures.designer.rules.consequences import PARTICULARS, revised
from creatures.designer.rules.design import Design
from creatures.designer.rules.workings import workings
from creatures.designer.selectors import design_of
from creatures.designer.services import exchange
from creatures.species.models import Species
from creatures.species.rules import COMPENDIUM, Locomotion
from creatures.species.selectors import SPECIES

CHOICES = {
    "attributes": ATTRIBUTES,
    "sizes": SIZES,
    "skills": SKILLS,
    "adaptations": ADAPTATIONS,
    "forms": list(Form),
    "plans": list(Plan),
    "brains": list(Brain),
    "manners": list(Manner),
    "vectors": list(Vector),
    "locomotions": list(Locomotion),
    "human_skills": [
        f"{kind.name}/{subskill}" if subskill else kind.name
        for kind in HUMAN_SKILLS
        if kind.basic.complexity == guidelines.SIMPLE_BASIC and not SKILLS.get(kind.name)
        for subskill in kind.subskills or ("",)
    ],
}


def start(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id, Right.RUN)
    rows = Species.objects.filter(campaign=campaign).order_by("search_name")
    context = {
        "campaign": campaign,
        "own": [each for each in rows if not each.archived],
        "archived": [each for each in rows if each.archived],
        "printed": COMPENDIUM,
        "choices": CHOICES,
    }
    return render(request, "creatures/designer/start.html", context)


def designer(request: PageRequest, species_id: UUID) -> HttpResponse:
    species = viewer_of(request).fetch(SPECIES.select_related("campaign"), species_id, Right.RUN)
    saved = design_of(species)
    shown, block = _as_typed(species, saved, request.GET), saved.block
    lacking = [kind for kind in TRAITS if not block.has(kind.key)]
    context: dict[str, Any] = {
        "campaign": species.campaign,
        "species": species,
        "design": saved,
        "of": block,
        "shown": shown.block,
        "workings": workings(shown),
        "held": {each.field: each.value for each in workings(saved) if each.by_hand},
        "advice": guidelines.objections(shown.block),
        "adaptation": figures.adaptation_of(block),
        "spray_ranges": figures.spray_ranges(block.size),
        "traits": [(trait, trait_summary(trait)) for trait in block.traits],
        "offers": {
            "Creature traits": [kind for kind in lacking if not kind.human],
            "Traits shared with people": [kind for kind in lacking if kind.human],
        },
        "learned": {name: level for name, level in block.skills.items() if not SKILLS.get(name)},
        "particulars": [key for key in PARTICULARS.values() if block.has(key)],
        "thinks": block.has("animal-cognition"),
        "choices": CHOICES,
    }
    return render(request, "creatures/designer/designer.html", context)


def export(request: PageRequest, species_id: UUID) -> HttpResponse:
    return exchange.export_one(viewer_of(request), species_id)


def export_all(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    return exchange.export_all(viewer_of(request), campaign_id)


def _as_typed(species: Species, saved: Design, query: QueryDict) -> Design:
    """With the box that is being typed in, unless that makes no sense yet or the species has been saved since."""
    if query.get("_of") == stamp(species.version):
        with collecting():
            return revised(saved, SpeciesEditInput.read_form(query))[0]
    return saved
