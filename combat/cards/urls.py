from django.urls import path

from combat.cards import inputs, views
from combat.cards.services import counters, deck, fortunes, hands, playing
from core.web.pages import submit

DECK = "campaigns/<uuid:campaign_id>/cards"
CARD = "cards/<uuid:card_id>/"
TABLE = "battles/<uuid:battle_id>/cards/"

urlpatterns = [
    path(f"{DECK}/", views.cards, name="cards"),
    path(f"{DECK}.pdf", views.cards_pdf, name="cards-pdf"),
    path(f"{DECK}/reset/", submit(deck.reset_deck), name="deck-reset"),
    path(f"{DECK}/counters/", submit(counters.set_counters, inputs.CardCountersInput), name="card-counters"),
    path("cards/new/", submit(deck.add_card, inputs.NewCardInput), name="card-new"),
    path(f"{CARD}edit/", submit(deck.edit_card, inputs.CardEditInput), name="card-edit"),
    path(f"{CARD}reset/", submit(deck.reset_card), name="card-reset"),
    path(f"{CARD}remove/", submit(deck.remove_card), name="card-remove"),
    path(f"{CARD}restore/", submit(deck.restore_card), name="card-restore"),
    path(f"{TABLE}deal/", submit(hands.deal, inputs.DealInput), name="cards-deal"),
    path(f"{TABLE}draw/", submit(hands.draw, inputs.DrawCardInput), name="cards-draw"),
    path(f"{TABLE}discard/", submit(hands.discard, inputs.DealtCardInput), name="cards-discard"),
    path(f"{TABLE}reshuffle/", submit(hands.reshuffle, inputs.ReshuffleInput), name="cards-reshuffle"),
    path(f"{TABLE}play/", submit(playing.play, inputs.PlayCardInput), name="cards-play"),
    path(f"{TABLE}end/", submit(playing.end_card, inputs.DealtCardInput), name="cards-end"),
    path(f"{TABLE}settle/", submit(fortunes.settle_objective, inputs.ObjectiveHolderInput), name="cards-settle"),
]
