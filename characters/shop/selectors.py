from dataclasses import replace
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet

from characters.assets.selectors import Assets, assets_afresh
from characters.gear.rules import ratings
from characters.gear.rules.kit import Possession
from characters.gear.selectors import allowance_of, possession
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS, visible
from characters.shop.models import Kit, KitLine, Stashed
from characters.shop.rules.browsing import Shopper
from characters.shop.rules.ordinary import ordinary
from core.access.check import EVERYTHING, Viewer
from core.access.models import Campaign
from core.errors import Invalid
from core.ledger.services import Books
from core.places.selectors import present_world
from core.rulebook.house import HouseRules

STASH = Stashed.objects.select_related("gear__character__campaign")
KIT_LINES = KitLine.objects.select_related("kit__campaign", "pattern__character__campaign")
KITS = Kit.objects.select_related("campaign").prefetch_related(Prefetch("lines", KIT_LINES))


def shopper_of(assets: Assets, balance: int) -> Shopper:
    """Under Wealth checks, what one of the month's remaining expenses covers is affordable too."""
    quotas = assets.month.quotas.values() if assets.month else ()
    allowance = allowance_of(assets.character, assets.profile)
    budget = max([balance, 0, *(quota.limit for quota in quotas if quota.left and quota.check)])
    return Shopper(allowance.here, allowance, budget, assets.papers.jurisdiction)


def onlooker(campaign: Campaign | None) -> Shopper:
    if campaign is None:
        return Shopper(ratings.Here())
    world = present_world(campaign)
    return Shopper(ratings.here(campaign.house, campaign.date.year, frontier=bool(world and world.frontier)))


def setting(
    viewer: Viewer, campaign_id: UUID | None, character_id: UUID | None
) -> tuple[Campaign | None, Character | None]:
    """Where a request looks at the catalogue from."""
    campaign = viewer.campaign(campaign_id) if campaign_id else None
    if not character_id:
        return campaign, None
    character = viewer.fetch_private(CHARACTERS, character_id)
    if campaign and character.campaign != campaign:
        raise Invalid(f"{character} is not in that campaign.", field="character")
    return character.campaign, character


def shopper_in(campaign: Campaign | None, character: Character | None) -> Shopper:
    if character is None:
        return onlooker(campaign)
    return shopper_of(assets_afresh(character), Books().balance(character.purse_id))


def house_of(campaign: Campaign | None) -> HouseRules:
    return campaign.house if campaign else HouseRules()


def visible_stash(viewer: Viewer) -> QuerySet[Stashed]:
    return STASH.filter(viewer.visible(public=EVERYTHING), archived=False)


def stashed_as_held(stashed: Stashed) -> Possession:
    """In nobody's hands, so that a thrown weapon's ranges tell nothing of who put it there."""
    held = possession(stashed.gear, ordinary(stashed.gear.character.house))
    return replace(held, id=stashed.pk, quantity=stashed.quantity)


def stash_of(campaign_id: UUID | None) -> QuerySet[Stashed]:
    return STASH.filter(campaign=campaign_id, archived=False) if campaign_id else STASH.none()


def playable(viewer: Viewer, campaign: Campaign | None) -> QuerySet[Character]:
    return CHARACTERS.filter(viewer.visible(owner="owner"), campaign=campaign, archived=False, extra=False)


def takers(viewer: Viewer, giver: Character) -> QuerySet[Character]:
    """Outside a campaign, those are the user's other characters."""
    return visible(viewer).filter(Q(campaign=giver.campaign)).exclude(pk=giver.pk)


def npcs_of(campaign_id: UUID) -> QuerySet[Character]:
    return CHARACTERS.filter(campaign=campaign_id, kind=Character.Kind.NPC, archived=False)


def kits_of(campaign_id: UUID) -> QuerySet[Kit]:
    return Kit.objects.filter(campaign=campaign_id, archived=False)
