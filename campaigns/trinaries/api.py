from typing import Any

import django_filters
from django.db.models import QuerySet

from campaigns.trinaries import inputs, selectors
from campaigns.trinaries.models import Trinary
from campaigns.trinaries.outputs import TrinaryOutput
from campaigns.trinaries.services import avatars, founding, stars, units
from core.web.api import Api, Resource, command, verb
from core.web.filters import NamedFilters


class TrinaryFilters(NamedFilters):
    player = django_filters.UUIDFilter("player")
    archived = django_filters.BooleanFilter(method="keep", help_text="Lists those that were deleted instead.")

    def keep(self, rows: QuerySet[Trinary], *_: Any) -> QuerySet[Trinary]:
        return rows

    def filter_queryset(self, queryset: QuerySet[Trinary]) -> Any:
        archived = bool(self.form.cleaned_data.get("archived"))
        return super().filter_queryset(queryset.filter(selectors.seen(self.viewer, archived=archived)))


class TrinaryApi(Resource):
    """The forces of a Clan league, which everyone in the campaign may read."""

    queryset = selectors.FUNDED
    serializer_class = TrinaryOutput
    filterset_class = TrinaryFilters
    lookup_url_kwarg = "trinary_id"

    create = command(founding.found, inputs.NewTrinaryInput, TrinaryOutput, status=201)
    partial_update = command(founding.edit, inputs.TrinaryEditInput, TrinaryOutput)
    destroy = command(founding.archive, status=204)
    restore = verb("restore", command(founding.restore, gives=TrinaryOutput))
    muster = verb("muster", command(founding.muster, gives=TrinaryOutput))

    avatar = verb("avatar", command(avatars.shape, inputs.AvatarInput, TrinaryOutput), method="patch")
    buy_ability = verb("buy_ability", command(avatars.buy_ability, inputs.AvatarAbilityInput, TrinaryOutput))
    drop_ability = verb("drop_ability", command(avatars.drop_ability, inputs.DroppedAbilityInput, TrinaryOutput))

    roll = verb("roll", command(stars.roll, inputs.StarDiceInput, TrinaryOutput))
    reroll_fighters = verb("reroll_fighters", command(stars.reroll_fighters, inputs.FighterRerollInput, TrinaryOutput))
    keep = verb("keep", command(stars.keep_stars, inputs.KeptStarsInput, TrinaryOutput))
    choose = verb("choose", command(stars.choose, inputs.PointChoiceInput, TrinaryOutput))
    trade = verb("trade", command(stars.make_trade, inputs.PointTradeInput, TrinaryOutput))
    withdraw_trade = verb("withdraw_trade", command(stars.withdraw_trade, inputs.WhichTradeInput, TrinaryOutput))

    fill = verb("fill", command(units.fill, inputs.PointFillInput, TrinaryOutput))
    empty = verb("empty", command(units.empty, inputs.WhichPointInput, TrinaryOutput))
    unit = verb("unit", command(units.edit, inputs.ElementEditInput, TrinaryOutput), method="patch")


ROUTES: dict[str, type[Api]] = {"trinaries": TrinaryApi}
