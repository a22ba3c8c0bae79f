from django.urls import path, reverse

from campaigns.trinaries import inputs, views
from campaigns.trinaries.models import Trinary
from campaigns.trinaries.services import avatars, founding, stars, units
from core.web.pages import submit


def _first_step(trinary: Trinary) -> str:
    return reverse("trinary-avatar", args=[trinary.pk])


def _the_list(trinary: Trinary) -> str:
    return reverse("forces", args=[trinary.campaign_id])


TRINARY = "trinaries/<uuid:trinary_id>/"

_ACTIONS = {
    "edit": submit(founding.edit, inputs.TrinaryEditInput),
    "muster": submit(founding.muster, say=lambda trinary: f"{trinary} has mustered, and its Warchest is open."),
    "archive": submit(founding.archive, then=_the_list),
    "restore": submit(founding.restore),
    "shape": submit(avatars.shape, inputs.AvatarInput),
    "buy-ability": submit(avatars.buy_ability, inputs.AvatarAbilityInput),
    "drop-ability": submit(avatars.drop_ability, inputs.DroppedAbilityInput),
    "roll": submit(stars.roll, inputs.StarDiceInput),
    "reroll-fighters": submit(stars.reroll_fighters, inputs.FighterRerollInput),
    "keep": submit(stars.keep_stars, inputs.KeptStarsInput),
    "choose": submit(stars.choose, inputs.PointChoiceInput),
    "trade": submit(stars.make_trade, inputs.PointTradeInput),
    "withdraw-trade": submit(stars.withdraw_trade, inputs.WhichTradeInput),
    "fill": submit(units.fill, inputs.PointFillInput),
    "empty": submit(units.empty, inputs.WhichPointInput),
    "unit": submit(units.edit, inputs.ElementEditInput),
}

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/forces/", views.forces, name="forces"),
    path("trinaries/new/", submit(founding.found, inputs.NewTrinaryInput, then=_first_step), name="trinary-new"),
    path(TRINARY, views.trinary, name="trinary"),
    path(f"{TRINARY}avatar/", views.avatar, name="trinary-avatar"),
    path(f"{TRINARY}stars/", views.stars, name="trinary-stars"),
    *(path(f"{TRINARY}{name}/", view, name=f"trinary-{name}") for name, view in _ACTIONS.items()),
]
