"""The sample campaign's 'Mech battle, set up and waiting for initiative."""

from combat.battlefield.rules.landscape import Landscape
from combat.battlefield.services.terrain import lay_out
from combat.battles.services.forces import add_units
from combat.battles.services.setup import create_battle
from core.access.models import Campaign
from core.journal.change import changing
from core.users.models import User


def draw_up_battle(actor: User, campaign: Campaign) -> None:
    with changing(actor, campaign.pk) as change:
        battle = create_battle(
            actor=actor, campaign_id=campaign.pk, name="Raid on the ford", sides=["Grey Lancers", "Pirates"]
        ).value
        add_units(actor=actor, battle_id=battle.pk, side="Grey Lancers", design="tollkeeper", name="Picket")
        add_units(actor=actor, battle_id=battle.pk, side="Pirates", design="thistledown", name="Pirate scout")
        lay_out(actor=actor, battle_id=battle.pk, landscape=Landscape.LAKES, seed="ford")
        change.announce(f"Set up the battle {battle}")
