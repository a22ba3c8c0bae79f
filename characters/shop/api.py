from typing import Any, cast

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.gear import api as gear
from characters.gear.rules.book import ITEMS
from characters.shop import inputs, outputs, selectors
from characters.shop.models import Kit, KitLine, Stashed
from characters.shop.rules import browsing
from characters.shop.services import kits, stash, trades
from core.web.api import Api, Resource, command, verb
from core.web.filters import NamedFilters


class CatalogueApi(Api):
    """Items and vehicles, as a campaign has them and as a character meets them."""

    serializer_class = outputs.ListingOutput
    filter_backends = ()

    @extend_schema(parameters=[inputs.BrowseInput])
    def list(self, request: Request) -> Response:
        wanted = inputs.BrowseInput.read_query(request.query_params)
        ids = wanted.pop("campaign_id", None), wanted.pop("character_id", None)
        campaign, character = selectors.setting(self.viewer, *ids)
        shopper = selectors.shopper_in(campaign, character)
        catalogue = selectors.house_of(campaign).catalogue(ITEMS)
        found = browsing.browse(catalogue, browsing.Wanted(**wanted), shopper)
        shown = [browsing.listing(item, catalogue, shopper) for item in self.paginate_queryset(cast(Any, found)) or ()]
        return self.get_paginated_response(self.get_serializer(shown, many=True).data)

    @extend_schema(parameters=[inputs.SettingInput], responses=outputs.ShelfOutput(many=True))
    @action(detail=False, pagination_class=None)
    def kinds(self, request: Request) -> Response:
        """The kinds and categories to filter by."""
        ids = inputs.SettingInput.read_query(request.query_params)
        campaign, _ = selectors.setting(self.viewer, ids.get("campaign_id"), ids.get("character_id"))
        shelves = browsing.shelves_of(selectors.house_of(campaign).catalogue(ITEMS))
        return Response([{"kind": kind, "categories": each} for kind, each in shelves.categories.items()])


class GearApi(gear.GearApi):
    """What characters own."""

    sell = verb("sell", command(trades.sell, inputs.SellInput, outputs.TradeOutput))
    give = verb("give", command(trades.give, inputs.GiveInput, outputs.TradeOutput))


class StashApi(Resource):
    """Each campaign's party stash."""

    queryset = selectors.STASH
    serializer_class = outputs.StashedOutput
    filterset_class = NamedFilters
    lookup_url_kwarg = "stashed_id"

    def get_queryset(self) -> QuerySet[Stashed]:
        return selectors.visible_stash(self.viewer)

    create = command(stash.put, inputs.StashInput, outputs.StashedOutput, status=201)
    destroy = command(stash.discard, status=204)
    take = verb("take", command(stash.take, inputs.TakeInput, gear.GearOutput))


class KitApi(Resource):
    """A GM's lists of gear for NPCs."""

    queryset = selectors.KITS
    serializer_class = outputs.KitOutput
    filterset_class = NamedFilters
    lookup_url_kwarg = "kit_id"

    def get_queryset(self) -> QuerySet[Kit]:
        return self.rows.filter(self.viewer.visible(), archived=False)

    create = command(kits.create, inputs.NewKitInput, outputs.KitOutput, status=201)
    partial_update = command(kits.rename, inputs.KitNameInput, outputs.KitOutput)
    destroy = command(kits.archive, status=204)
    apply = verb("apply", command(kits.apply, inputs.ApplyKitInput, outputs.KitOutput))


class KitLineFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("kit__campaign")
    kit = django_filters.UUIDFilter("kit")


class KitLineApi(Resource):
    """What kits hold."""

    queryset = selectors.KIT_LINES
    serializer_class = outputs.KitLineOutput
    filterset_class = KitLineFilters
    lookup_url_kwarg = "kit_line_id"

    def get_queryset(self) -> QuerySet[KitLine]:
        return self.rows.filter(self.viewer.visible(campaign="kit__campaign"), kit__archived=False)

    create = command(kits.add_line, inputs.NewKitLineInput, outputs.KitLineOutput, status=201)
    partial_update = command(kits.edit_line, inputs.KitLineInput, outputs.KitLineOutput)
    destroy = command(kits.remove_line, status=204)


ROUTES: dict[str, type[Api]] = {"catalogue": CatalogueApi, "stash": StashApi, "kits": KitApi, "kit-lines": KitLineApi}
