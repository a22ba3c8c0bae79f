"""The Assets tab. Whatever panel is open is named in the address."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.assets import offers
from characters.assets.inputs import LoanOddsInput, PurchaseOddsInput, ResumeInput
from characters.assets.rules import house as settings
from characters.assets.rules import vehicles
from characters.assets.rules.book import MACHINES, MUTATIONS, Weight
from characters.assets.selectors import ASSETS_PARTS, Assets, assets_afresh
from characters.assets.services.outcomes import ROLL_TOPIC
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.legality.views import legality_context
from characters.stats.rules import agreed
from characters.stats.rules.book import TRAITS
from core.journal import selectors as journal
from core.web.errors import collecting
from core.web.pages import PageRequest, viewer_of


def assets(request: PageRequest, character_id: UUID) -> HttpResponse:
    character = viewer_of(request).fetch_private(CHARACTERS.prefetch_related(*ASSETS_PARTS), character_id)
    held = assets_afresh(character)
    custom, tp = TRAITS["custom-vehicle"], held.equipment_rating.tp
    context = {
        "rating_steps": [str(to) if custom.min_tp <= to <= custom.max_tp else "" for to in (tp - 1, tp + 1)],
        **_vehicle_panel(request, held),
        **legality_context(request, held.papers),
        **_loan_panel(request, held),
        **_alteration_panel(request, held),
    }
    return render(request, "characters/assets/assets.html", assets_context(request, held) | context)


def last_roll(request: PageRequest, character: Character) -> object:
    """The character's latest journal entry as the viewer may see it, if that was a roll made on these pages."""
    viewer = viewer_of(request)
    latest = journal.standing(journal.history(viewer, campaign_id=None, subject_id=character.pk)).first()
    return journal.as_seen(viewer, latest) if latest and latest.topic == ROLL_TOPIC else None


def assets_context(request: PageRequest, held: Assets) -> dict[str, Any]:
    """With any purchase that is being rolled for. The Gear tab shows these too."""
    character = held.character
    context = {"character": character, "campaign": character.campaign, "assets": held}
    if "_rolled" in request.GET:
        return context | {"rolled": last_roll(request, character)}
    return context | _purchase_panel(request, held)


def _vehicle_panel(request: PageRequest, held: Assets) -> dict[str, Any]:
    by_id = {str(ride.machine.id): ride for ride in held.rides}
    rows = {str(vehicle.pk): vehicle for vehicle in held.character.vehicles.all()}
    return {
        "edited_vehicle": rows.get(request.GET.get("_vehicle", "")),
        "edited_ride": by_id.get(request.GET.get("_vehicle", "")),
        "lost_ride": by_id.get(request.GET.get("_replace", "")),
        "replacement": vehicles.replacement_check(held.profile),
        "machine_types": MACHINES,
        "weights": list(Weight),
        "tenures": list(vehicles.Tenure),
    }


def _loan_panel(request: PageRequest, held: Assets) -> dict[str, Any]:
    wanted, house = request.GET.get("vehicle"), held.profile.house
    vehicle = next((each for each in held.character.vehicles.all() if str(each.pk) == wanted), None)
    if vehicle is None:
        return {}
    query = request.GET.copy()
    interest = query.pop("interest", ["true" if house[settings.LOAN_INTEREST] else "false"])[-1] == "true"
    context = {"pledged": vehicle, "interest": interest, "lender_skill": house[settings.LENDER_SKILL]}
    with collecting() as problems:
        options = LoanOddsInput.read_form(query)
        del options["vehicle_id"]
        context["application"] = offers.application(held, vehicle, **options)
    return context | {"problems": problems}


def _alteration_panel(request: PageRequest, held: Assets) -> dict[str, Any]:
    by_id = {str(each.trait.holding.id): each for each in (*held.implants, *held.mutations)}
    edited = by_id.get(request.GET.get("_effects", ""))
    return {
        "edited_alteration": edited,
        "example": MUTATIONS.get(edited.name if edited else request.GET.get("_mutation", "")),
        "mutation_examples": MUTATIONS,
        "circumstances": agreed.CIRCUMSTANCES,
    }


def _purchase_panel(request: PageRequest, held: Assets) -> dict[str, Any]:
    query = request.GET
    if not held.month or not query.keys() & {"item", "price", "_resume"}:
        return {}
    plan = next((each for each in held.month.unsettled if each.unpaid and str(each.pk) == query.get("_resume")), None)
    context: dict[str, Any] = {
        "buying": True,
        "plan": plan,
        "tech_levels": settings.TECH_LEVELS,
        "world_tech": query.get("world_tech", offers.local_tech(held)),
    }
    with collecting() as problems:
        if plan:
            context["offer"] = offers.restart(held, plan, **ResumeInput.read_form(query))
        elif query.get("item") or query.get("price"):
            options = PurchaseOddsInput.read_form(query)
            del options["character_id"]
            context["offer"] = offers.offer(held, **options)
    return context | {"problems": problems}
