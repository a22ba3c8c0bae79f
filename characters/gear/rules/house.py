from characters.gear.rules.realms import TERRITORIES
from core.rulebook.house import Basis, Group, Number, OneOf

ENCUMBERING_STEPS = Number(
    "encumbering_steps",
    "Encumbering items",
    "How many steps worse the load is while an item marked “encumbering” is equipped.",
    1,
    Basis.UNCONFIRMED,
    low=0,
    high=3,
)
POWER_PACK_POINTS = Number(
    "power_pack_points",
    "Points in a power pack",
    "A powered weapon holds one pack, and each use takes the weapon's share of it.",
    20,
    Basis.UNCONFIRMED,
    low=1,
    high=1000,
)
LIMB_POWER_POINTS = Number(
    "limb_power_points",
    "Points for a prosthetic weapon",
    "Each powered weapon in a prosthetic limb comes with a micro power pack of this many points.",
    15,
    Basis.UNCONFIRMED,
    low=1,
    high=1000,
)
UNPRICED_SHOT = Number(
    "unpriced_shot_cbills",
    "Ammunition with no listed price",
    "C-bills a shot for launchers, mortars and the like. The default is the price of a grenade.",
    20,
    Basis.UNCONFIRMED,
    low=0,
    high=100_000,
)
SUCCESSION_WARS_FROM = Number(
    "succession_wars_from",
    "Second era of availability",
    "An item has three availability letters. The first is taken to be the Star League's; the second holds "
    "from this year.",
    2781,
    Basis.UNCONFIRMED,
    low=1000,
    high=9000,
)
CLAN_INVASION_FROM = Number(
    "clan_invasion_from",
    "Third era of availability",
    "The third letter holds from this year, and for characters outside a campaign.",
    3050,
    Basis.UNCONFIRMED,
    low=1000,
    high=9000,
)
CAMPAIGN_REALM = OneOf(
    "campaign_realm",
    "Realm that the campaign is in",
    "Outside the realm that makes it, an item's Availability and Legality are each one letter higher.",
    "own",
    Basis.OPTION,
    options={"own": "Each character's own"} | {each.key: each.name for each in TERRITORIES},
)
SALE_SHARE = Number(
    "sale_share_percent",
    "What gear sells for",
    "In percent of its price, with its spare reloads and less any patches due. A GM may set any sum for a sale.",
    50,
    Basis.UNCONFIRMED,
    low=0,
    high=100,
)
ARMOR_WEAR = OneOf(
    "armor_wear",
    "Armor wear",
    "A hit of 5 or more damage whose AP is above the BAR wears the armor by 1. The Companion does not say "
    "which of its four ratings.",
    "struck",
    Basis.UNCONFIRMED,
    options={"struck": "The rating that was struck", "all": "All four ratings"},
)

GEAR = Group(
    "Gear",
    (
        ENCUMBERING_STEPS,
        POWER_PACK_POINTS,
        LIMB_POWER_POINTS,
        UNPRICED_SHOT,
        ARMOR_WEAR,
        SUCCESSION_WARS_FROM,
        CLAN_INVASION_FROM,
        CAMPAIGN_REALM,
        SALE_SHARE,
    ),
)
