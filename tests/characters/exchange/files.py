"""Small files in each program's layout, and ways to send them."""

import io
import json

from characters.exchange.formats import FORMATS, contents_of
from characters.stats.rules.profile import derive
from core.files.uploads import opened, recognise
from core.rulebook.house import HouseRules

BTCC = """name:Zoë Brandt
aff:Lyran Alliance
subaff:Skye Province
clancaste:For Clans Only
earlychild:Farm
latechild:High School
schoolname:
basicschool:
advschool:
specschool:
reallife:Travel
phenotype:Phenotype/Normal Human
nameplanet:Alkaid
sex:Female
age:27
haircolor:Black
eyecolor:
height:171
weight:0
gmxpmod:1000
cbillmod:300
attr:BOD=350
attr:CHA=400
attr:DEX=500
attr:EDG=100
attr:INT=400
attr:RFL=400
attr:STR=300
attr:WIL=400
skill:Gunnery/`Mech=80
skill:Interests/Opera=35
skill:Communications/Conventional EM=20
skill:MedTech=15
skill:MedTech/General=15
skill:Career/Clerk=-10
skill:Juggling=40
trait:Wealth=200
trait:Except Attribute=200
trait:Compulsion/Cards=-150
equip:Vest, Flak;50;2.8;T;1/5/1/3;None;1
equip:Lucky Coin;7;0;None;None;From her aunt;1
preattr:DEX=400
equiploc:Torso=Vest, Flak
weapon:Small Arms;Auto-Pistol;3B/4;5/20/45/105;50;0.5;10;2;0.14;None;1
weapon:None;\\_Ammo Auto-Pistol;0;0;6;0.42;10;2;0.14;None;3
weapon:None;Power Pack;0;0;5;0.25;20 PP;2;0.14;None;1
weapon:None;Power Pack;0;0;5;0.25;20 PP;2;0.14;None;1
chrweapon:Auto-Pistol
<notes>
name: not a key
Owes Müller 40 C-bills.
</notes>
"""

PRSX = """<?xml version="1.0" encoding="UTF-8"?>
<personnel version="0.50.07">
  <person id="4f1f0c1e-0000-4000-8000-000000000001">
    <givenName>Inés</givenName>
    <surname>Varga</surname>
    <callsign>Kite</callsign>
    <gender>FEMALE</gender>
    <primaryRole>MEKWARRIOR</primaryRole>
    <faction>CJF</faction>
    <phenotype>MEKWARRIOR</phenotype>
    <status>ACTIVE</status>
    <birthday>3040-06-15</birthday>
    <biography>Flew &lt;low&gt;.</biography>
    <xp>12</xp>
    <wealth>2</wealth>
    <unlucky>3</unlucky>
    <edge>edge_when_headhit</edge>
    <advantages>atow_fast_learner::hot_dog::weapon_specialist Medium Laser::tech_fixer</advantages>
    <atowAttributes>
      <strength>4</strength><body>5</body><reflexes>7</reflexes><dexterity>6</dexterity>
      <intelligence>5</intelligence><willpower>4</willpower><charisma>3</charisma>
      <edge>2</edge><currentEdge>1</currentEdge>
    </atowAttributes>
    <skill><type>Gunnery/Mek</type><level>4</level><bonus>1</bonus></skill>
    <skill><type>Piloting/Mek</type><level>3</level><bonus>0</bonus></skill>
    <skill><type>Protocols/Any (RP Only)</type><level>0</level></skill>
    <skill><type>Scrounge</type><level>2</level></skill>
  </person>
  <person id="4f1f0c1e-0000-4000-8000-000000000002">
    <givenName>Odo</givenName>
    <status>RETIRED</status>
    <skill><type>Tech/Mek</type><level>5</level></skill>
  </person>
</personnel>
"""

OLD_CPNX = """<?xml version="1.0" encoding="UTF-8"?>
<campaign>
  <info><name>Ash Riders</name><calendar>3025-01-10 12:00:00</calendar></info>
  <personnel>
    <person id="1">
      <name>Bram Holt</name><primaryRole>1</primaryRole><gender>0</gender><status>2</status>
      <birthday>2990-03-02 12:00:00</birthday>
      <skill><type>Gunnery/Mech</type><level>5</level><bonus>0</bonus></skill>
      <skill><type>Piloting/VTOL</type><level>1</level></skill>
      <skill><type>Piloting/Aircraft</type><level>3</level></skill>
    </person>
  </personnel>
  <personnelMarket><person id="2"><name>For Hire</name></person></personnelMarket>
</campaign>
"""

CODES = ("str", "bod", "rfl", "dex", "int", "wil", "cha", "edg")

ITEM_ACTOR = {
    "name": "Renée Sato",
    "type": "character",
    "system": {
        "attributes": {code: {"value": 4} for code in CODES} | {"dex": {"value": 2, "xp": 650}},
        "xp": {"total": 4000, "spent": 0},
        "health": {"value": 3},
        "affiliation": "Draconis Combine",
        "personal": {"hair": "Grey"},
        "biography": "<p>Born on <b>Luthien</b>.</p><p>Left &amp; never wrote.</p>",
    },
    "items": [
        {"name": "Small Arms", "type": "characterSkill", "system": {"xp": 85, "rank": 0}},
        {"name": "Piloting (Mech)", "type": "skill", "system": {"rank": 2}},
        {"name": "Glass Jaw", "type": "characterTrait", "system": {"tp": -3, "cost": -300}},
        {"name": "Laser Pistol", "type": "characterWeapon", "system": {"equipped": True}},
        {"name": "Tea Set", "type": "characterEquipment", "system": {"notes": "<![x]> Chipped"}},
    ],
}

KEYED_ACTOR = {
    "name": "Tomás Okoro",
    "type": "pc",
    "system": {
        "details": {"age": 23, "gender": "Male"},
        "attributes": {code: {"level": 0, "xp": 0} for code in CODES} | {"wil": {"level": 5, "xp": 500}},
        "skills": {
            "navigation_ground": {"xp": 0, "level": -1},
            "running": {"xp": 0, "level": -1},
            "language": {"French": {"xp": 0, "level": -1}},
            "art": {},
        },
        "traits": {"trait-1": {"name": "dark_secret", "subtitle": "Deserter", "xp": 0, "description": "Ran."}},
        "advances": {
            "advance-0": {"type": "attribute", "name": "bod", "xp": "300"},
            "advance-1": {"type": "skill", "name": "navigation_ground", "xp": "30"},
            "advance-2": {"type": "skill", "name": "French", "baseSkill": "language", "xp": 50, "free": True},
            "advance-3": {"type": "trait", "name": "dark_secret", "traitId": "trait-1", "xp": "-200"},
        },
        "damage": {"value": 1},
    },
    "items": [
        {"name": "Farm", "type": "lifepath_module", "system": {"attributes": {"a": {"name": "bod", "xp": 100}}}},
        {"name": "Flak Jacket", "type": "armour", "system": {"equipped": True}},
    ],
}

KEYED_NPC = {
    "name": "Dock Guard",
    "type": "npc",
    "system": {
        "attributes": {"locked": False, **dict.fromkeys(CODES[:-1], 5)},
        "skills": {"9b1": {"name": "Small Arms", "modifier": 2}},
        "traits": {"c42": {"name": "Impatient", "description": ""}},
        "tough": True,
    },
    "items": [],
}


def as_file(content, name="file"):
    if isinstance(content, dict):
        content = json.dumps(content, ensure_ascii=False, indent=1)
    file = io.BytesIO(content.encode() if isinstance(content, str) else content)
    file.name = name
    return file


def people_in(content):
    with opened(as_file(content)) as upload:
        return contents_of(upload, recognise(upload, FORMATS), HouseRules()).people


def xp_of(person):
    return {each.ref.name: each.xp for each in person.newcomer.holdings}


def profile_of(person):
    return derive(person.newcomer.holdings, HouseRules(), person.newcomer.phenotype)


def send(user, content, status=201, /, *, route="imports/", name="file", **fields):
    reply = user.client.post(f"/api/v1/{route}", {"file": as_file(content, name), **fields})
    assert reply.status_code == status, reply.content[:600]
    return reply.json()
