from typing import Any
from uuid import UUID

import django_filters
from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.sheet.inputs import PrintInput
from combat.battles.board import board_of
from combat.battles.selectors import BATTLES
from combat.cards import deck, inputs, outputs
from combat.cards.models import Card
from combat.cards.pdf import deck_pdf
from combat.cards.rules.faces import CardType, Rarity
from combat.cards.services import counters, fortunes, hands, playing
from combat.cards.services import deck as editor
from combat.cards.table import table_of
from combat.cards.tallies import standings
from core.access.check import EVERYTHING
from core.access.models import Campaign
from core.records import choices
from core.web.api import Api, Resource, also, command, verb
from core.web.filters import NamedFilters
from core.web.outputs import PDF


class CardFilters(NamedFilters):
    rarity = django_filters.ChoiceFilter(choices=choices(Rarity))
    type = django_filters.ChoiceFilter(choices=choices(CardType))
    archived = django_filters.BooleanFilter(help_text="Lists those that a GM has removed instead.")

    def filter_queryset(self, queryset: QuerySet[Card]) -> Any:
        removed = self.form.cleaned_data.get("archived")
        seen = self.viewer.visible() if removed else self.viewer.visible(public=EVERYTHING)
        return super().filter_queryset(queryset.filter(seen, archived=bool(removed)))


class CardApi(Resource):
    """BattleCards. None is stored until the deck is reset, added to or dealt from: see `campaigns/{id}/deck/`."""

    queryset = deck.CARDS
    serializer_class = outputs.BattleCardOutput
    filterset_class = CardFilters
    lookup_url_kwarg = "card_id"

    create = command(editor.add_card, inputs.NewCardInput, outputs.BattleCardOutput, status=201)
    partial_update = command(editor.edit_card, inputs.CardEditInput, outputs.BattleCardOutput)
    destroy = command(editor.remove_card, status=204)
    restore = verb("restore", command(editor.restore_card, gives=outputs.BattleCardOutput))
    reset = verb("reset", command(editor.reset_card, gives=outputs.BattleCardOutput))


class CampaignCardsApi(Api):
    queryset = Campaign.objects.all()
    lookup_url_kwarg = "campaign_id"

    @extend_schema(responses=outputs.CardDeckOutput)
    @action(detail=True, url_path="deck")
    def whole_deck(self, request: Request, campaign_id: UUID) -> Response:
        """The BattleCards that would be dealt from: at first, the 25 starter cards."""
        cards = deck.deck_of(self.viewer.campaign(campaign_id).pk)
        return Response(self.show(outputs.CardDeckOutput, {"cards": cards}))

    reset_deck = verb("reset_deck", command(editor.reset_deck))

    @extend_schema(parameters=[PrintInput], responses=PDF)
    @action(detail=True, url_path="print-deck")
    def print_deck(self, request: Request, campaign_id: UUID) -> HttpResponse:
        """Every copy of every BattleCard, nine to a sheet."""
        return deck_pdf(self.viewer.campaign(campaign_id), **PrintInput.read_form(request.query_params))

    @extend_schema(responses=outputs.CardStandingsOutput)
    @action(detail=True, url_path="card-counters")
    def card_counters(self, request: Request, campaign_id: UUID) -> Response:
        """What BattleCards have won or cost you, or for a GM each player and the GM's side."""
        found = standings(self.viewer, self.viewer.campaign(campaign_id).pk)
        return Response(self.show(outputs.CardStandingsOutput, {"counters": found}))

    set_counters = also(
        card_counters,
        "patch",
        "set_counters",
        command(counters.set_counters, inputs.CardCountersInput, outputs.CardCountersOutput),
    )


class BattleCardsApi(Api):
    queryset = BATTLES
    lookup_url_kwarg = "battle_id"
    reading_actions = ("card_odds",)

    @extend_schema(responses=outputs.CardTableOutput)
    @action(detail=True)
    def cards(self, request: Request, battle_id: UUID) -> Response:
        """The hands, and the cards in play."""
        return Response(self.show(outputs.CardTableOutput, table_of(board_of(self.viewer, self.get_object()))))

    deal_cards = verb("deal_cards", command(hands.deal, inputs.DealInput, outputs.CardTableOutput))
    draw_card = verb("draw_card", command(hands.draw, inputs.DrawCardInput, outputs.CardTableOutput))
    discard_card = verb("discard_card", command(hands.discard, inputs.DealtCardInput, outputs.CardTableOutput))
    reshuffle = verb("reshuffle", command(hands.reshuffle, inputs.ReshuffleInput, outputs.CardTableOutput))
    card_odds = verb("card_odds", command(playing.odds, inputs.CardAimInput, outputs.CardOddsOutput))
    play_card = verb("play_card", command(playing.play, inputs.PlayCardInput, outputs.CardTableOutput))
    end_card = verb("end_card", command(playing.end_card, inputs.DealtCardInput, outputs.CardTableOutput))
    settle_objective = verb(
        "settle_objective", command(fortunes.settle_objective, inputs.ObjectiveHolderInput, outputs.CardTableOutput)
    )
