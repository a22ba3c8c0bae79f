from django.urls import include, path

from core.web import errors, views
from core.web.routes import Indexed

PAGES = [
    "campaigns.adventures",
    "campaigns.calendar",
    "campaigns.checks",
    "campaigns.companions",
    "campaigns.landholds",
    "campaigns.contracts",
    "campaigns.downtime",
    "campaigns.hangar",
    "campaigns.trinaries",
    "campaigns.hiring",
    "campaigns.imports",
    "campaigns.notes",
    "campaigns.maps",
    "campaigns.overview",
    "campaigns.reference",
    "campaigns.refits",
    "campaigns.search",
    "campaigns.travel",
    "campaigns.treasury",
    "campaigns.units",
    "campaigns.worlds",
    "characters.advancement",
    "characters.assets",
    "characters.building",
    "characters.care",
    "characters.conversion",
    "characters.dress",
    "characters.exchange",
    "characters.gear",
    "characters.legality",
    "characters.homebrew",
    "characters.implants",
    "characters.life_builder",
    "characters.munitions",
    "characters.power",
    "characters.protomechs",
    "characters.reference",
    "characters.roster",
    "characters.sheet",
    "characters.shop",
    "characters.standing",
    "characters.suits",
    "characters.warfare",
    "characters.workshop",
    "combat.aftermath",
    "combat.battle_armor",
    "combat.battle_screen",
    "combat.cards",
    "combat.battlefield",
    "combat.comparison",
    "combat.design_screen",
    "combat.display",
    "combat.muster",
    "combat.screen",
    "core.accounts",
    "core.journal",
    "core.membership",
    "creatures.bestiary",
    "creatures.designer",
    "creatures.mounts",
]

urlpatterns = [
    Indexed("", [path("", include(f"{feature}.urls")) for feature in PAGES]),
    path("campaigns/<uuid:campaign_id>/pulse/", views.pulse, name="pulse"),
    path("healthz", views.health),
    path("api/", include("config.api_urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
