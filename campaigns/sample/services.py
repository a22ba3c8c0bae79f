"""A small campaign to look around in, made through the same services as any other."""

from typing import Any

from django.db import transaction

from campaigns.checks.services import call_for
from campaigns.sample.adventure import plan_adventure
from campaigns.sample.barony import grant_highmoor
from campaigns.sample.battle import draw_up_battle
from campaigns.sample.calendar import EVE, begin_calendar
from campaigns.sample.companion import adopt_dog
from campaigns.sample.company import found_company
from campaigns.sample.contract import sign_contract
from campaigns.sample.enemy import name_an_enemy
from campaigns.sample.hangar import fill_hangar
from campaigns.sample.hiring import seek_work
from campaigns.sample.homebrew import brew_goggles
from campaigns.sample.journey import land_party
from campaigns.sample.notes import take_notes
from campaigns.sample.orders import leave_orders
from campaigns.sample.outriders import draw_up_outriders
from campaigns.sample.species import design_stalker
from campaigns.sample.stores import lay_in_stores
from campaigns.sample.worlds import chart_karachi
from campaigns.setup.services import create_campaign
from characters.assets.rules.book import MACHINES, Weight
from characters.assets.services import vehicles
from characters.building.rules.templates import TEMPLATES
from characters.building.services.approval import enter_play
from characters.building.services.characters import create_character
from characters.gear.rules.book import ITEMS
from characters.gear.services import buy, buy_reloads
from characters.identity.models import Character
from characters.legality import services as legality
from characters.suits.rules.patterns import PATTERNS
from characters.suits.services import owning as suits
from combat.cards.services.deck import reset_deck
from combat.corrections.catalogue import ACTIONS
from combat.encounters.models import Encounter
from combat.encounters.services.conditions import add_condition
from combat.encounters.services.turns import roll_initiative
from combat.movement.services import lay_out
from combat.muster.services import add_combatants, create_encounter
from core.access.models import Campaign
from core.outcome import Done
from core.users.models import User

PARTY: list[dict[str, Any]] = [
    {
        "name": "Mara Okonkwo",
        "template": "Hot Shot",
        "appearance": "Wiry and restless, in a flight jacket two sizes too large.",
        "choices": {"Compulsion": "Never refuses a bet", "Art/Any": "Music", "Interest/Any": "Gambling"},
        "gear": ["Auto-Pistol", "Flak Vest", "Knife"],
    },
    {
        "name": "Ilya Brandt",
        "template": "Grizzled Veteran",
        "age": 34,
        "appearance": "Grey at the temples, and never in a hurry.",
        "choices": {
            "Dependent": "His daughter Anneke",
            "Enemy": "A former commander",
            "Art/Any": "Drawing",
            "Interest/Any": "Military History",
            "Language/Any": "German",
        },
        "skills": {"Small Arms": 3},
        "gear": ["Rifle (Bolt-Action)", "Flak Jacket", "Medical Kit"],
    },
    {
        "name": "Yuki Tanaka",
        "template": "Communications Specialist",
        "appearance": "Thick glasses, and a headset that she sleeps in.",
        "choices": {
            "Language/Any": "Japanese",
            "Protocol/Any": "Combine",
            "Security Systems/Any": "Electronic",
        },
        "gear": ["Revolver", "Field Communicator", "Noteputer"],
    },
]


def create_sample(*, actor: User) -> Done[Campaign]:
    """Start a sample campaign with three characters and a fight under way."""
    with transaction.atomic():
        done = create_campaign(actor=actor, name="Grey Lancers (sample)", date=EVE)
        begin_calendar(actor, done.value)
        party = [_recruit(actor, done.value, **member) for member in PARTY]
        vehicles.add(
            actor=actor,
            character_id=party[0].pk,
            name="Griffin GRF-1N",
            type=MACHINES.find("BattleMech"),
            weight=Weight.MEDIUM,
        )
        legality.grant(actor=actor, character_id=party[0].pk, name="Mercenary Review Board", legality="E")
        legality.enact(
            actor=actor, campaign_id=done.value.pk, name="El Dorado", covers="Weapons", legality="E", in_force=False
        )
        suits.add(actor=actor, character_id=party[1].pk, pattern=PATTERNS.find("Grenadier"))
        unit = found_company(actor, done.value, party)
        fill_hangar(actor, unit)
        lay_in_stores(actor, done.value, party[1])
        leave_orders(actor, party)
        land_party(actor, done.value, chart_karachi(actor, done.value), len(party))
        grant_highmoor(actor, done.value)
        design_stalker(actor, done.value)
        brew_goggles(actor, done.value)
        draw_up_outriders(actor, done.value)
        name_an_enemy(actor, done.value, party[1])
        take_notes(actor, done.value, party[0])
        reset_deck(actor=actor, campaign_id=done.value.pk)
        call_for(
            actor=actor,
            campaign_id=done.value.pk,
            skill="Perception",
            reason="Something moves behind the tanks",
            secret=True,
        )
        fight = create_encounter(actor=actor, campaign_id=done.value.pk, name="Ambush at the fuel depot", party=True)
        adopt_dog(actor, party[1])
        seek_work(actor, unit)
        sign_contract(actor, unit)
        plan_adventure(actor, done.value)
        draw_up_battle(actor, done.value)
        _ambush(actor, fight.value, party[0])  # last, so that its shot can be undone by itself
    return done


def _recruit(actor: User, campaign: Campaign, *, template: str, gear: list[str], **details: Any) -> Character:
    character = create_character(
        actor=actor, campaign_id=campaign.pk, template=TEMPLATES.find(template), **details
    ).value
    for item in map(ITEMS.find, gear):
        bought = buy(
            actor=actor, character_id=character.pk, item_name=item.key, equipped=item.kind != "equipment"
        ).value
        if bought.loaded:
            buy_reloads(actor=actor, gear_id=bought.pk, quantity=2)
    return enter_play(actor=actor, character_id=character.pk).value


def _ambush(actor: User, fight: Encounter, first_to_act: Character) -> None:
    pirates = add_combatants(actor=actor, encounter_id=fight.pk, who="3 pirates", side="Pirates").value
    add_combatants(actor=actor, encounter_id=fight.pk, who="Soldier", side="Pirates", hidden=True)
    others = fight.combatants.exclude(character=first_to_act).order_by("number")
    dice = {each.name: 10 - place for place, each in enumerate(others)} | {first_to_act.name: 11}
    roll_initiative(actor=actor, encounter_id=fight.pk, dice=dice)
    add_condition(actor=actor, combatant_id=pirates[-1].pk, name="Dazzled", modifier=-1, turns=2)
    lay_out(actor=actor, encounter_id=fight.pk, apart_m=18)
    shot = {"actor": str(fight.combatants.get(character=first_to_act).pk), "target": str(pirates[0].pk)}
    ACTIONS["shoot"].play(actor, fight.pk, shot, {"attack": [5, 4], "consciousness": [4, 5], "bleeding": [4, 4]})
