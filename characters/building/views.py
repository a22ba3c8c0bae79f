from fractions import Fraction
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.affiliations.rules import AFFILIATIONS, CASTES, Award, Realm
from characters.building.rules import campaign_types, review
from characters.building.rules.house import ALLOWED_AFFILIATIONS, ALLOWED_PHENOTYPES
from characters.building.rules.templates import TEMPLATES
from characters.building.selectors import BUILDS, Reviewed, reviewed, waiting
from characters.building.services.stats import FIELD_SUFFIX
from characters.experience.rules import SEASONING, STARTING_XP, Budget
from characters.identity.models import Character
from characters.life_modules.rules.house import LIFE_EVENTS
from characters.stats.rules import costs, mechless, refs
from characters.stats.rules.book import PHENOTYPES, TRAITS
from characters.stats.rules.profile import Skill, Trait
from core.access.claims import Right
from core.access.models import Campaign
from core.rulebook.house import HouseRules
from core.web.pages import PageRequest, viewer_of


def new(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id) if campaign_id else None
    house = campaign.house if campaign else HouseRules()
    context: dict[str, Any] = {"campaign": campaign, "templates": TEMPLATES, "starting_xp": house[STARTING_XP]}
    context["with_mechs"] = [each for each in TEMPLATES if any(mechless.bans(s.ref, house) for s in each.skills)]
    return render(request, "characters/building/new.html", context)


def build(request: PageRequest, character_id: UUID) -> HttpResponse:
    state = state_of(request, character_id)
    profile = state.build.profile
    stats: list[Trait | Skill] = [*profile.traits, *profile.skills]
    editing = next((each for each in stats if str(each.holding.id) == request.GET.get("edit")), None)
    context = builder_context(state) | {
        "editing": editing,
        "steps": _trait_steps(editing.holding.ref, editing.bought) if isinstance(editing, Trait) else None,
        "all_traits": profile.house.catalogue(TRAITS),
        "skill_names": [*refs.skill_choices(profile.house), *(field.name + FIELD_SUFFIX for field in refs.FIELDS)],
    }
    return render(request, "characters/building/build.html", context)


def concept(request: PageRequest, character_id: UUID) -> HttpResponse:
    state = state_of(request, character_id)
    character, viewer = state.dossier.character, viewer_of(request)
    context = builder_context(state) | origin_context(state)
    context |= {
        "genders": Character.Gender.choices,
        "awards": [(award, _placed_on(state, award)) for award in state.build.origin.awards],
        "members": character.campaign.memberships.select_related("user") if character.campaign else (),
        "campaigns": Campaign.objects.filter(memberships__user=viewer.user, archived=False).order_by("search_name"),
    }
    return render(request, "characters/building/concept.html", context)


def queue(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id, Right.RUN)
    builds = [reviewed(character) for character in waiting(viewer).filter(campaign=campaign)]
    unsent = BUILDS.filter(
        campaign=campaign, archived=False, status__in=(Character.Status.DRAFT, Character.Status.RETURNED)
    )
    context = {"campaign": campaign, "builds": builds, "unsent": [reviewed(character) for character in unsent]}
    return render(request, "characters/building/queue.html", context)


def state_of(request: PageRequest, character_id: UUID) -> Reviewed:
    return reviewed(viewer_of(request).fetch_private(BUILDS, character_id))


def builder_context(state: Reviewed) -> dict[str, Any]:
    character, profile = state.dossier.character, state.build.profile
    types = [] if character.is_npc else campaign_types.played(profile.house)
    bests = campaign_types.bests_of(profile)
    return {
        "campaign_types": types,
        "helpful": [(ref, bests.get((ref.kind, ref.key))) for ref in campaign_types.helpful(types, profile.house)],
        "character": character,
        "campaign": character.campaign,
        "state": state,
        "dossier": state.dossier,
        "sheet": state.dossier.sheet,
        "template": TEMPLATES.get(character.template),
        "budget_parts": _budget_parts(state.build.budget),
        "seasoning": character.house[SEASONING],
        "life_events": character.house[LIFE_EVENTS] != "off",
        "tip": review.worthwhile_raise(state.build),
    }


def origin_context(state: Reviewed) -> dict[str, Any]:
    house = state.dossier.character.house
    return {
        "phenotypes": [(each, each.key in house[ALLOWED_PHENOTYPES]) for each in PHENOTYPES],
        "affiliations": AFFILIATIONS,
        "barred_origins": {each.key for each in AFFILIATIONS} - set(house[ALLOWED_AFFILIATIONS]),
        "homelands": [module for module in AFFILIATIONS if module.realm is not Realm.ORDER],
        "castes": CASTES if state.build.origin.realm is Realm.CLAN else (),
    }


def _budget_parts(budget: Budget) -> list[tuple[Fraction, Fraction]]:
    """Where the bars of attributes, traits and skills start, and how long they are."""
    amounts = [max(0, term.value) for term in budget.spending.terms[:3]]
    whole = max(1, budget.earned, sum(amounts))
    return [(Fraction(sum(amounts[:place]), whole), Fraction(amount, whole)) for place, amount in enumerate(amounts)]


def _trait_steps(ref: refs.Ref, tp: int) -> tuple[int | None, int | None]:
    """The next legal level down and up."""
    low, high = costs.tp_range(ref)
    levels = [level for level in range(low, high + 1) if level]
    return max((n for n in levels if n < tp), default=None), min((n for n in levels if n > tp), default=None)


def _placed_on(state: Reviewed, award: Award) -> str:
    character = state.dossier.character
    stat_ids = {line.stat_id for line in character.xp_lines.all() if line.slot == award.slot}
    return next((stat.ref.name for stat in character.stats.all() if stat.pk in stat_ids), "")
