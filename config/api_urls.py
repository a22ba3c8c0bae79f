from django.urls import include, path
from rest_framework.routers import SimpleRouter

from campaigns.adventures import api as adventures
from campaigns.archives.api import ArchiveApi, CampaignImportApi
from campaigns.calendar import api as calendar
from campaigns.checks import api as checks
from campaigns.closing.api import ClosingApi
from campaigns.companions import api as companions
from campaigns.contracts import api as contracts
from campaigns.deleted.api import DeletedApi
from campaigns.downtime import api as downtime
from campaigns.hangar import api as hangar
from campaigns.hiring import api as hiring
from campaigns.house_rules.api import HouseRuleBookApi
from campaigns.imports.api import ImportApi
from campaigns.landholds import api as landholds
from campaigns.league_links.api import MatchBattleApi, TrinaryFilesApi
from campaigns.league_records import api as league_records
from campaigns.maps import api as maps
from campaigns.missions import api as missions
from campaigns.notes import api as notes
from campaigns.overview.api import CampaignApi
from campaigns.reference import api as reference
from campaigns.refits.api import TrinaryRefitApi
from campaigns.search.api import SearchApi
from campaigns.travel import api as travel
from campaigns.treasury import api as treasury
from campaigns.trinaries import api as trinaries
from campaigns.units import api as units
from characters.advancement import api as advancement
from characters.assets import api as assets
from characters.building.api import SkillApi, TraitApi
from characters.care import api as care
from characters.conversion import api as conversion
from characters.dress.api import DressApi
from characters.exchange import api as exchange
from characters.homebrew.api import HomebrewApi
from characters.implants import api as implants
from characters.legality import api as legality
from characters.life_builder.api import LifePathApi
from characters.munitions.api import MunitionsApi
from characters.npcs import api as npcs
from characters.power import api as power
from characters.protomechs import api as protomechs
from characters.reference.api import BOOKS
from characters.shop import api as shop
from characters.standing import api as standing
from characters.suits import api as suits
from characters.warfare import api as warfare
from characters.workshop.api import WorkshopApi
from combat.battle_screen import api as battles
from combat.battle_screen.attack_api import AttackApi, CriticalApi
from combat.battlefield.api import BattlefieldApi, MappedUnitApi
from combat.battlelords.armory import api as armory
from combat.battlelords.charts.api import ChartsApi
from combat.battlelords.screen import api as firefights
from combat.battlelords.sheets import api as battlelords
from combat.battlelords.wounds import api as wounds
from combat.cards import api as cards
from combat.comparison.api import ComparisonApi
from combat.design_screen import api as designs
from combat.display import api as display
from combat.gunnery.api import ShotApi
from combat.screen.api import CombatantApi, EncounterApi
from core.accounts.api import AccountApi, PasswordApi, TokenApi
from core.journal.api import JournalApi
from core.membership.api import InviteApi, MembershipApi
from core.web.api import Api
from core.web.routes import Indexed
from core.web.schema_view import SchemaView, docs
from creatures.bestiary.api import SpeciesApi
from creatures.mounts.api import PlatoonApi

ROUTES: dict[str, type[Api]] = {
    "accounts": AccountApi,
    "tokens": TokenApi,
    "campaigns": CampaignApi,
    **calendar.ROUTES,
    "memberships": MembershipApi,
    "invites": InviteApi,
    "journal": JournalApi,
    "characters": companions.CharacterApi,
    "life-paths": LifePathApi,
    "skills": SkillApi,
    "traits": TraitApi,
    "homebrew": HomebrewApi,
    "gear": shop.GearApi,
    **shop.ROUTES,
    "comparison": ComparisonApi,
    **advancement.ROUTES,
    **assets.ROUTES,
    **implants.ROUTES,
    **legality.ROUTES,
    **protomechs.ROUTES,
    **conversion.ROUTES,
    "imports": ImportApi,
    **exchange.ROUTES,
    **standing.ROUTES,
    **suits.ROUTES,
    "encounters": EncounterApi,
    "combatants": CombatantApi,
    **designs.ROUTES,
    **battles.ROUTES,
    **battlelords.ROUTES,
    **wounds.ROUTES,
    **firefights.ROUTES,
    "shots": ShotApi,
    "cards": cards.CardApi,
    **armory.ROUTES,
    "species": SpeciesApi,
    "platoons": PlatoonApi,
    **checks.ROUTES,
    **downtime.ROUTES,
    **companions.ROUTES,
    **units.ROUTES,
    **care.ROUTES,
    **landholds.ROUTES,
    **contracts.ROUTES,
    **hangar.ROUTES,
    **trinaries.ROUTES,
    **missions.ROUTES,
    **hiring.ROUTES,
    **travel.ROUTES,
    **adventures.ROUTES,
    **maps.ROUTES,
    **display.ROUTES,
    **npcs.ROUTES,
    **power.ROUTES,
    **notes.ROUTES,
    "book/total-warfare": warfare.InfantryBookApi,
    "book/tables": reference.RulesTableApi,
    "book/house-rules": HouseRuleBookApi,
    **{f"book/{name}": api for name, api in BOOKS.items()},
}

router = SimpleRouter(use_regex_path=False)
for prefix, api in ROUTES.items():
    router.register(prefix, api, basename=f"api-{prefix}")
router.register("accounts", PasswordApi, basename="api-password")
router.register("accounts", ClosingApi, basename="api-closing")
router.register("search", SearchApi, basename="api-search")
router.register("participants", AttackApi, basename="api-attacks")
router.register("battles", CriticalApi, basename="api-criticals")
router.register("gear", MunitionsApi, basename="api-munitions")
router.register("units", treasury.TreasuryApi, basename="api-treasury")
router.register("battles", hangar.BattleAftermathApi, basename="api-battle-aftermath")
router.register("trinaries", TrinaryRefitApi, basename="api-trinary-refits")
router.register("trinaries", league_records.ForceRecordsApi, basename="api-force-records")
router.register("campaigns", league_records.StandingsApi, basename="api-standings")
router.register("trinaries", TrinaryFilesApi, basename="api-trinary-files")
router.register("matches", MatchBattleApi, basename="api-match-battle")
router.register("campaigns", ArchiveApi, basename="api-archive")
router.register("campaigns/import", CampaignImportApi, basename="api-campaign-import")
router.register("campaigns", DeletedApi, basename="api-deleted")
router.register("campaigns", reference.ScreenApi, basename="api-screen")
router.register("campaigns", cards.CampaignCardsApi, basename="api-deck")
router.register("battles", cards.BattleCardsApi, basename="api-battle-cards")
router.register("battlelords/fighters", wounds.WoundsApi, basename="api-battlelords-wounds")
router.register("battlelords/campaigns", armory.ArmoryApi, basename="api-battlelords-armory")
router.register("battlelords/campaigns", ChartsApi, basename="api-battlelords-charts")
router.register("characters", DressApi, basename="api-dress")
router.register("characters", warfare.PilotCardApi, basename="api-pilot-card")
router.register("gear", warfare.GearWarfareApi, basename="api-gear-warfare")
router.register("gear", WorkshopApi, basename="api-workshop")
router.register("battles", BattlefieldApi, basename="api-battlefield")
router.register("participants", MappedUnitApi, basename="api-mapped-unit")

urlpatterns = [
    path(
        "v1/characters/<uuid:character_id>/sheet.pdf",
        companions.CharacterApi.as_view({"get": "sheet_pdf"}, detail=True),
    ),
    path("v1/", include([*treasury.FILES, *league_records.FILES])),
    path("v1/book/tables.pdf", reference.RulesTableApi.as_view({"get": "pdf"}, detail=True)),
    path("v1/schema/", SchemaView.as_view(), name="schema"),
    Indexed("v1/", router.urls),
    # The split view serves its script as a file, which the Content-Security-Policy asks for.
    path("docs/", docs, name="api-docs"),
]
