from django.urls import include, path

from characters.standing import inputs, views
from characters.standing.services import choosing, dealings
from core.web.pages import submit

standing_patterns = [
    path("", views.standing, name="standing"),
    path("choose/", submit(choosing.choose, inputs.StandingChoicesInput), name="standing-choose"),
    path("enlist/", submit(dealings.enlist, inputs.RankEnlistInput), name="enlist"),
    path("release-xp/", submit(dealings.release_spare_xp), name="release-rank-xp"),
    path("commission/", submit(dealings.buy_commission), name="buy-commission"),
    path("trade/", submit(dealings.trade_for_title, inputs.TradeInput), name="trade-for-title"),
    path("renounce/", submit(dealings.renounce_title), name="renounce-title"),
    path("keep/", submit(dealings.keep_title), name="keep-title"),
]

urlpatterns = [
    path("characters/<uuid:character_id>/standing/", include(standing_patterns)),
    path("characters/<uuid:character_id>/precedence/", views.precedence, name="precedence"),
]
