from campaigns.refits.rules import prices
from campaigns.refits.rules.house import FLAT_CUSTOM_REPAIRS, PROTOMECH_PILOT_HIT
from campaigns.refits.rules.objections import MOST_EDGE, SALES_BELOW
from campaigns.trinaries.rules.kinds import Arm
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows

TABLES = Tables(Topic.LEAGUE, __file__)


@TABLES.built("league-repairs", "Repairs in Warchest Points", "Work", "'Mech", "Fighter", "Vehicle")
def _repairs(house: HouseRules) -> Rows:
    rates = prices.RATES
    yield "Condition 1", *[prices.ARMOR_ONLY] * len(rates)
    yield "Condition 2", *["t ÷ 2"] * len(rates)
    yield "Condition 3", *["t"] * len(rates)
    yield "Condition 4", *(f"t + {each.wreck}" for each in rates.values())
    yield "Customized", *(f"t × {float(each.custom):g}" for each in rates.values())
    yield "Customized Omni", *(f"t × {float(each.custom_omni):g}" for each in rates.values())
    yield "Replacement", *(f"t + {prices.REPLACEMENT[arm]}" for arm in rates)
    yield "Each dead crew member", *(prices.RECRUIT[arm] for arm in rates)


@TABLES.built("league-prices", "Other Warchest prices", "Work", "Points")
def _others(house: HouseRules) -> Rows:
    yield "Reload a unit, or a Point of suits or ProtoMechs", prices.RELOAD
    yield "A ton of advanced ammunition", prices.ADVANCED_TON
    yield "A ton of bombs", prices.BOMB_TON
    yield "An item in or out", prices.STANDARD_ITEM
    yield "An Omni's item, in a pod", prices.POD_ITEM
    yield "An Omni's item, outside the pods", prices.FIXED_OMNI_ITEM
    yield "Another Omni configuration", prices.SWAP
    yield "Repair a suit", prices.SUIT_REPAIR
    yield "New suit", prices.REPLACEMENT[Arm.BATTLE_ARMOR]
    yield "New trooper", prices.RECRUIT[Arm.BATTLE_ARMOR]
    yield "Repair a ProtoMech", f"t × {prices.PROTOMECH_REPAIR_PER_TON}"
    yield "New ProtoMech", f"t + {prices.REPLACEMENT[Arm.PROTOMECH]}"
    yield "New ProtoMech pilot", prices.RECRUIT[Arm.PROTOMECH]
    yield "Another ammunition for a ProtoMech", prices.AMMUNITION_TYPE
    yield "Heal a crew hit", prices.CREW_HIT
    yield "New Star Commander", prices.STAR_COMMANDER
    yield "New Avatar, after a game without", prices.AVATAR
    yield f"A Star Commander's Edge, up to {MOST_EDGE}", prices.EDGE
    yield f"A sale, below {SALES_BELOW} points, brings", f"t × {prices.SALE_PER_TON}"
    yield from ruled_rows(house, FLAT_CUSTOM_REPAIRS, PROTOMECH_PILOT_HIT)
