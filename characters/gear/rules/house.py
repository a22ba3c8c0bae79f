from characters.gear.rules.realms import TERRITORIES
from characters.gear.rules.social_classes import SOCIAL_CLASSES
from core.rulebook.house import Basis, Group, Number, OneOf, Switch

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
    "Whatever draws power is sold with one of these, unless one shot takes more than it holds.",
    20,
    Basis.UNCONFIRMED,
    low=1,
    high=1000,
)


def _points(key: str, pack: str, default: int) -> Number:
    advice = "Our sources do not say what it holds at full charge."
    return Number(f"{key}_points", f"Points in a {pack}", advice, default, Basis.UNCONFIRMED, low=1, high=1000)


MICRO_PACK_POINTS = _points("micro_pack", "micro power pack", 15)
MILITARY_PACK_POINTS = _points("military_pack", "military power pack", 200)
CLAN_PACK_POINTS = _points("clan_pack", "Clan power pack", 30)
CLAN_MICRO_PACK_POINTS = _points("clan_micro_pack", "Clan micro power pack", 20)
SATCHEL_POINTS = _points("satchel_battery", "satchel battery", 150)
LIMB_POWER_POINTS = Number(
    "limb_power_points",
    "Points for a prosthetic weapon",
    "Each powered weapon in a prosthetic limb comes with a micro power pack of this many points.",
    15,
    Basis.UNCONFIRMED,
    low=1,
    high=1000,
)
RECHARGE_RATE = Number(
    "recharge_rate",
    "Recharging, in points an hour",
    "It tells how long a recharge takes. The GM decides whether there is a supply, and the time.",
    50,
    Basis.UNCONFIRMED,
    low=1,
    high=1000,
)
CALENDAR_DRAINS = Switch(
    "calendar_drains_power",
    "The calendar drains power",
    "Equipped devices that are left switched on run down as days pass.",
    False,
    Basis.OPTION,
)
NIGHT_VISION = Number(
    "night_vision_gear",
    "Night vision",
    "How much of the penalty for darkness is lifted by powered gear that is marked “night vision”.",
    4,
    Basis.UNCONFIRMED,
    low=0,
    high=4,
)
UNPRICED_PATCH = Number(
    "unpriced_patch_percent",
    "Patches with no listed price",
    "What a point of repair costs where the tables give no price, as a percentage of the armor's.",
    10,
    Basis.UNCONFIRMED,
    low=0,
    high=100,
)
UNPRICED_SHOT = Number(
    "unpriced_shot_cbills",
    "Ammunition with no listed price",
    "C-bills a shot where the tables give no price and the weapon takes no class of ordnance.",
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
EVERYDAY_DRESS = OneOf(
    "everyday_dress",
    "Everyday clothes",
    "What someone who wears no outfit counts as, when a social check names an occasion.",
    "middle",
    Basis.UNCONFIRMED,
    options={each.key: each.name for each in SOCIAL_CLASSES},
)

GEAR = Group(
    "Gear",
    (
        ENCUMBERING_STEPS,
        UNPRICED_PATCH,
        NIGHT_VISION,
        UNPRICED_SHOT,
        ARMOR_WEAR,
        SUCCESSION_WARS_FROM,
        CLAN_INVASION_FROM,
        CAMPAIGN_REALM,
        SALE_SHARE,
    ),
)
POWER = Group(
    "Power",
    (
        POWER_PACK_POINTS,
        MICRO_PACK_POINTS,
        MILITARY_PACK_POINTS,
        CLAN_PACK_POINTS,
        CLAN_MICRO_PACK_POINTS,
        SATCHEL_POINTS,
        RECHARGE_RATE,
        CALENDAR_DRAINS,
    ),
)
DRESS = Group("Dress", (EVERYDAY_DRESS,))
