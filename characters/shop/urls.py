from django.urls import path, reverse

from characters.shop import inputs, views
from characters.shop.models import Kit, Stashed
from characters.shop.services import kits, stash, trades
from characters.shop.services.trades import Trade
from core.spelling import money
from core.web.pages import submit

GEAR, STASHED = "gear/<uuid:gear_id>", "stash/<uuid:stashed_id>"
KIT, LINE = "kits/<uuid:kit_id>", "kit-lines/<uuid:kit_line_id>"


def _givers_gear(trade: Trade) -> str:
    return reverse("gear", args=[trade.giver.pk])


def _stashers_gear(stashed: Stashed) -> str:
    return reverse("gear", args=[stashed.gear.character_id])


def _kit(kit: Kit) -> str:
    return reverse("kit", args=[kit.pk])


def _kits(kit: Kit) -> str:
    return reverse("kits", args=[kit.campaign_id])


def _sold(trade: Trade) -> str:
    return f"Sold {trade} for {money(trade.price)} C-bills."


urlpatterns = [
    path("characters/<uuid:character_id>/gear/", views.gear_tab, name="gear"),
    path(f"{GEAR}/part-with/", views.part_with, name="gear-part-with"),
    path(f"{GEAR}/sell/", submit(trades.sell, inputs.SellInput, then=_givers_gear, say=_sold), name="gear-sell"),
    path(
        f"{GEAR}/give/",
        submit(trades.give, inputs.GiveInput, then=_givers_gear, say=lambda trade: f"Handed over {trade}."),
        name="gear-give",
    ),
    path(
        "stash/new/",
        submit(stash.put, inputs.StashInput, then=_stashers_gear, say=lambda each: f"Stashed {each}."),
        name="stash-put",
    ),
    path(f"{STASHED}/", views.stashed, name="stashed"),
    path(f"{STASHED}/take/", submit(stash.take, inputs.TakeInput, say=lambda gear: f"Took {gear}."), name="stash-take"),
    path(f"{STASHED}/discard/", submit(stash.discard), name="stash-discard"),
    path("campaigns/<uuid:campaign_id>/kits/", views.kits, name="kits"),
    path("kits/new/", submit(kits.create, inputs.NewKitInput, then=_kit), name="kit-create"),
    path(f"{KIT}/", views.kit, name="kit"),
    path(f"{KIT}/rename/", submit(kits.rename, inputs.KitNameInput), name="kit-rename"),
    path(f"{KIT}/delete/", submit(kits.archive, then=_kits), name="kit-delete"),
    path(
        f"{KIT}/apply/",
        submit(kits.apply, inputs.ApplyKitInput, say=lambda kit: f"Handed out {kit}."),
        name="kit-apply",
    ),
    path(
        "kit-lines/new/",
        submit(kits.add_line, inputs.NewKitLineInput, say=lambda line: f"Added {line}."),
        name="kit-line-add",
    ),
    path(f"{LINE}/", submit(kits.edit_line, inputs.KitLineInput), name="kit-line-edit"),
    path(f"{LINE}/remove/", submit(kits.remove_line), name="kit-line-remove"),
]
