from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.companions import selectors
from campaigns.companions.homes import is_at_home
from campaigns.companions.rules import repertoire
from campaigns.downtime.cast import NAMED, ORDERS
from characters.identity.models import Character
from characters.identity.selectors import BEINGS, CHARACTERS, kept_by, visible
from characters.sheet.inputs import PrintInput
from characters.sheet.pdf import sheet_pdf
from characters.sheet.selectors import SHEETS, read_dossier, sheet_of
from core.journal.views import journal_context
from core.records import name_search
from core.web.pages import PAGE_SIZE, SHORT_PAGE, PageRequest, page_of, viewer_of
from creatures.animals.keeping import awaits_dog
from creatures.animals.rules.dog import DOG
from creatures.animals.rules.handling import command_check
from creatures.animals.rules.individual import OF_THE_SPECIES
from creatures.animals.selectors import CREATURES, Companion, companions_of, playable
from creatures.blocks.rules.block import GAITS, Block
from creatures.blocks.rules.book import INJURIES, SKILLS, TRAITS
from creatures.species.selectors import homeworlds, known_in

RECENT_ENTRIES = 3


def animals(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    """Those that the user runs in a campaign, or outside any. Here they stay in reach when a master is archived."""
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id) if campaign_id else None
    page = page_of(
        request, playable(viewer).filter(name_search(request.GET.get("q", "")), campaign=campaign), size=SHORT_PAGE
    )
    released = BEINGS.filter(viewer.visible(owner="owner"), campaign=campaign, archived=True, extra=False)
    context = {
        "campaign": campaign,
        "page": page,
        "companions": [Companion(each) for each in page],
        "released": released.filter(kind=Character.Kind.CREATURE)[:PAGE_SIZE],
    }
    return render(request, "campaigns/companions/animals.html", context)


def animals_of(request: PageRequest, character_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    master = viewer.fetch_private(CHARACTERS, character_id)
    context = {
        "character": master,
        "campaign": master.campaign,
        "companions": companions_of(master.pk),
        "released": kept_by(master).filter(archived=True),
        "species": known_in(viewer, master.campaign_id),
        "dog": DOG,
        "awaits_dog": awaits_dog(master),
        "strays": selectors.strays(viewer, master.campaign_id).order_by("-character__created_at", "number"),
    }
    return render(request, "campaigns/companions/kept.html", context)


def animal(request: PageRequest, animal_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    creature = viewer.fetch_private(CREATURES, animal_id)
    companion, master = Companion(creature), SHEETS.filter(pk=creature.master_id or animal_id).first()
    handler = sheet_of(master) if master and not master.archived else None
    others = visible(viewer).filter(NAMED, campaign=creature.campaign).exclude(pk=master.pk if master else animal_id)
    handlers = selectors.handling(viewer, creature)
    begun = [each.work.program for each in handlers if each.work and each.character == master]
    context = {
        "companion": companion,
        "character": creature,
        "campaign": creature.campaign,
        "sheet": companion.sheet,
        "repertoire": repertoire(companion.block, companion.sheet),
        "master": master if handler else None,
        "command": command_check(handler) if handler else None,
        "busy": ORDERS.filter(character=master).exclude(other=creature).first() if handler else None,
        "offers": [each for each in selectors.offers(companion, handler) if each.program not in begun],
        "handlers": handlers,
        "susceptible": (susceptible := companion.block.has("susceptible")),
        "at_home": is_at_home(creature.animal, homeworlds(creature.campaign_id)) if susceptible else None,
        "takers": others.order_by("-kind", "search_name"),
        "entries": journal_context(request, creature.campaign_id, creature.pk)["entries"][:RECENT_ENTRIES],
    }
    return render(request, "campaigns/companions/animal.html", context | _editable(companion.block))


def history(request: PageRequest, animal_id: UUID) -> HttpResponse:
    creature = viewer_of(request).fetch_private(CREATURES.prefetch_related(None), animal_id)
    context = {"character": creature, "campaign": creature.campaign}
    context |= journal_context(request, creature.campaign_id, creature.pk)
    return render(request, "campaigns/companions/history.html", context)


def printable(request: PageRequest, character_id: UUID) -> HttpResponse:
    dossier = read_dossier(viewer_of(request), character_id)
    return sheet_pdf(dossier, more=selectors.printed(dossier), **PrintInput.read_form(request.GET))


def _editable(block: Block) -> dict[str, Any]:
    """The GM's boxes by the field that they fill, each with its key, label and figure."""
    own = {kind: block.level(kind.key) for kind in TRAITS if kind.key not in OF_THE_SPECIES}
    speeds = {gait: getattr(block.speeds, gait) for gait in GAITS}
    figures = {
        "attributes": [(key, key, score) for key, score in block.attributes.items()],
        "attack": [("ap", "AP", block.attack.ap), ("bd", "BD", block.attack.bd)],
        "speeds": [(gait, f"{gait.capitalize()}, m", metres) for gait, metres in speeds.items() if metres is not None],
        "skills": [(kind.key, kind.name, block.skills.get(kind.key)) for kind in SKILLS],
        "traits": [
            (kind.key, kind.name, level or None) for kind, level in own.items() if level or kind.key in INJURIES
        ],
    }
    return {"figures": figures, "other_traits": [kind for kind, level in own.items() if not level]}
