from contextlib import suppress
from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from characters.abilities.rules.house import TRAINING_DAYS
from characters.advancement import selectors
from characters.advancement.inputs import GroupAwardInput, LessonOddsInput
from characters.advancement.rules.log import trend
from characters.advancement.services import awards, training
from characters.building.services.characters import OLDEST
from characters.experience.services import AWARD_TOPIC
from characters.identity.models import Character
from characters.sheet.selectors import DOSSIERS, Dossier, dossier_of, read_dossier
from characters.stats.rules import refs
from characters.stats.rules.book import TRAITS
from core import limits
from core.access.check import Viewer
from core.access.claims import Right
from core.journal import selectors as journal
from core.journal.selectors import SeenEntry
from core.queries import names_of
from core.records import name_search
from core.web.errors import collecting
from core.web.pages import PageRequest, in_full, page_of, viewer_of

RECENT = 5
SHOWN_TEACHERS = 8


def spend(request: PageRequest, character_id: UUID) -> HttpResponse:
    dossier = read_dossier(viewer_of(request), character_id)
    priced = selectors.priced_purchases(dossier)
    context = {
        "affordable": [each for each in priced if not each.short],
        "further": [each for each in priced if each.short],
        "skill_names": refs.skill_choices(dossier.character.house),
        "trait_names": [trait for trait in dossier.character.house.catalogue(TRAITS) if trait.max_tp > 0],
    }
    return _render(request, "spend", dossier, context)


def train(request: PageRequest, character_id: UUID) -> HttpResponse:
    """The lesson is described in the address, so that its odds follow each choice."""
    viewer = viewer_of(request)
    dossier = read_dossier(viewer, character_id)
    pupil, query = dossier.character, request.GET
    context: dict[str, Any] = {
        "skill_names": dict.fromkeys(
            [*(skill.name for skill in dossier.sheet.profile.skills), *refs.skill_names(dossier.character.house)]
        ),
        "teachers": _teachers(viewer, pupil, query),
        "shown_teachers": SHOWN_TEACHERS,
        "until": selectors.training_until(pupil),
        "days": pupil.house[TRAINING_DAYS],
        "entries": _recent(viewer, training.LESSON_TOPIC, pupil.campaign_id, pupil.pk)[:1],
        "page": page_of(request, list(pupil.lessons.all())),
    }
    if query.get("skill") and (
        query.get("teacher") or (query.get("outsider.level") and query.get("outsider.training"))
    ):
        with collecting() as context["problems"]:
            options = LessonOddsInput.read_form(_lesson_query(query, pupil.pk))
            del options["character_id"]
            context["plan"] = training.plan(viewer, pupil, **options)
    return _render(request, "train", dossier, context)


def abilities(request: PageRequest, character_id: UUID) -> HttpResponse:
    dossier = read_dossier(viewer_of(request), character_id)
    offers = dossier.abilities.pilot.offers(request.GET.get("q", "")[: limits.NAME_LENGTH])
    shelf = [(offer, selectors.short_of(dossier, offer.price.value) if offer.price else 0) for offer in offers]
    return _render(request, "abilities", dossier, {"abilities": dossier.abilities, "shelf": shelf})


def age(request: PageRequest, character_id: UUID) -> HttpResponse:
    dossier = read_dossier(viewer_of(request), character_id)
    return _render(request, "age", dossier, {"aging": selectors.aging_of(dossier), "oldest": OLDEST})


def log(request: PageRequest, character_id: UUID) -> HttpResponse:
    dossier = read_dossier(viewer_of(request), character_id)
    rows = selectors.log_of(dossier)
    return _render(request, "log", dossier, {"page": page_of(request, rows[::-1]), "trend": trend(rows)})


def award(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    """The award is described in the address, so that each share shows before it is given."""
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id, Right.RUN)
    typed = "campaign" in request.GET
    ticked = request.GET.getlist("characters") if typed else [str(pk) for pk in awards.everyone(campaign_id)]
    shares = {}
    with collecting() as problems:
        if typed:
            amounts = GroupAwardInput.read_form(request.GET)
            amounts = {name: value for name, value in amounts.items() if name not in ("campaign_id", "reason")}
            shares = {share.character.pk: share for share in awards.share_out(campaign_id, **amounts)}
    members = selectors.party(campaign_id, DOSSIERS)
    party = [(dossier_of(each), str(each.pk), shares.get(each.pk)) for each in in_full(request, members)]
    others = [(pk, name, str(pk) not in ticked) for pk, name in names_of(selectors.party(campaign_id))[len(party) :]]
    context = {"campaign": campaign, "party": party, "others": others, "ticked": ticked, "problems": problems}
    context["entries"] = _recent(viewer, AWARD_TOPIC, campaign_id)
    return render(request, "characters/advancement/award.html", context)


def _teachers(viewer: Viewer, pupil: Character, query: QueryDict) -> list[Character]:
    """The first few that match the search, among whom the chosen one always stays."""
    rows = selectors.possible_teachers(viewer, pupil).filter(extra=False).order_by("-kind", "search_name", "pk")
    found = list(rows.filter(name_search(query.get("_who", "")))[:SHOWN_TEACHERS])
    with suppress(ValueError):
        found += rows.filter(pk=UUID(query.get("teacher", "")))
    return list(dict.fromkeys(found))


def _lesson_query(query: QueryDict, pupil_id: UUID) -> QueryDict:
    """An outsider's levels linger in the address for a moment after a character is chosen to teach."""
    kept = query.copy()
    kept["character"] = str(pupil_id)
    for name in query:
        if name in ("page", "margin") or (name.startswith("outsider.") and query.get("teacher")):
            del kept[name]
    return kept


def _recent(viewer: Viewer, topic: str, campaign_id: UUID | None, subject_id: UUID | None = None) -> list[SeenEntry]:
    entries = journal.standing(journal.history(viewer, campaign_id=campaign_id, subject_id=subject_id))
    return [journal.as_seen(viewer, entry) for entry in entries.filter(topic=topic)[:RECENT]]


def _render(request: PageRequest, part: str, dossier: Dossier, context: dict[str, Any]) -> HttpResponse:
    character = dossier.character
    shared = {"character": character, "campaign": character.campaign, "budget": dossier.budget}
    return render(request, f"characters/advancement/{part}.html", shared | context)
