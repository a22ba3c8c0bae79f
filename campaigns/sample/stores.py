"""Something in the party's stash, and a kit for the GM."""

from characters.gear.services import buy
from characters.identity.models import Character
from characters.shop.services import kits, stash
from core.access.models import Campaign
from core.users.models import User


def lay_in_stores(actor: User, campaign: Campaign, quartermaster: Character) -> None:
    spare = buy(actor=actor, character_id=quartermaster.pk, item_name="Basic Field Kit", quantity=2, free=True).value
    stash.put(actor=actor, gear_id=spare.pk)
    kits.create(actor=actor, campaign_id=campaign.pk, name="Militia", items=["Rifle (Automatic)", "Flak Vest", "Knife"])
