"""What a hit that costs a suit armor points does to the inside of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules import house as wounds
from characters.health.rules import locations
from characters.health.rules.anatomy import SITES, Angle, BodyPart, Side
from characters.health.rules.blows import Blow, Impact
from characters.health.rules.locations import SEVERS_AT, Location, Spot
from characters.health.rules.tactical import Dent
from characters.suits.rules.book import ARMS, LEGS, Area, Kind, Power, System
from characters.suits.rules.house import REAR_SLOTS
from characters.suits.rules.suit import Battlesuit, Scar, Slot
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier
from core.dice.roller import SIDES, Roller
from core.rulebook.house import HouseRules

ONE_AT, TWO_AT, WORST_AT = 10, 12, 14
EXPLODES_AT = 4
OPERATOR_AP, OPERATOR_BD = 2, 4
EXPLOSION = Damage(8, DamageType.EXPLOSIVE, 12, "S")
STUMPS = {Area.HEAD: "head"} | dict.fromkeys(ARMS.values(), "upper-arm") | dict.fromkeys(LEGS.values(), "thigh")


@dataclass(frozen=True, slots=True)
class Effect:
    text: str
    blow: Blow | None = None  # on the wearer, under the tactical armor
    at: Location | None = None


@dataclass(frozen=True, slots=True)
class Criticals:
    after: Battlesuit
    roll: Result
    effects: tuple[Effect, ...] = ()


def critical_check(points: int) -> Check:
    return Check("Critical hit", ONE_AT, (Modifier("Armor points lost", points),), fumbles_on=0)


def resolve(suit: Battlesuit, impact: Impact, dent: Dent, house: HouseRules, roller: Roller) -> Criticals:
    result = Result(critical_check(dent.points), roller.roll("critical"))
    count = sum(result.total >= least for least in (ONE_AT, TWO_AT, WORST_AT))
    if not count:
        return Criticals(suit, result)
    blow, place = impact.blow, _place(impact, house, roller)
    area = _area(place, blow.angle, house, roller)
    if result.total >= WORST_AT and not area.is_torso and not suit.blocks[area].blown_off:
        return Criticals(blown_off(suit, area), result, (_severed(suit, area, place, blow, dent),))
    effects: list[Effect] = []
    for _ in range(count):
        if slot := _pick(suit, area, roller):
            suit, effect = _strike(suit, slot, blow, place, roller)
            effects.append(effect)
    nothing = Effect(f"nothing is left to hit in the {suit.blocks[area].name}")
    return Criticals(suit, result, tuple(effects) or (nothing,))


def blown_off(suit: Battlesuit, area: Area) -> Battlesuit:
    parts = (slot for slot in suit.blocks[area].slots if slot.is_part)
    lost = (Scar(area, slot.number, slot.hits_to_break, lost=True) for slot in parts)
    return replace(suit.scarred(*lost), breaches=suit.breaches + 1)


def _place(impact: Impact, house: HouseRules, roller: Roller) -> Location:
    """Criticals need a location even at a table that otherwise rolls none."""
    if impact.place and house[wounds.HIT_LOCATIONS] != "off" and not impact.blow.ambient:
        return replace(impact.place, times=1)
    aimed_at = BodyPart.ABDOMEN if impact.blow.aimed_at is BodyPart.TAIL else impact.blow.aimed_at
    return locations.by_core_table(roller, impact.blow.angle, aimed_at)


def _area(place: Location, angle: Angle, house: HouseRules, roller: Roller) -> Area:
    if place.part is BodyPart.HEAD:
        return Area.HEAD
    if place.part.is_limb:
        return (ARMS if place.part.is_upper_limb else LEGS)[place.side or Side.RIGHT]
    behind = roller.single("critical_rear") == SIDES if house[REAR_SLOTS] == "die" else angle is Angle.BEHIND
    return Area.REAR if behind else Area.FRONT


def _pick(suit: Battlesuit, area: Area, roller: Roller) -> Slot | None:
    """It rolls until it finds a slot that can still be hit. Where none is left, the hit is lost."""
    block = suit.blocks[area]
    open_to_it = list(_targets(suit, block.slots))
    if block.blown_off or suit.power is Power.DESTROYED or not open_to_it:
        return None
    while True:
        lower = len(block.slots) > SIDES and roller.single("critical_block") > SIDES // 2
        slot = block.slots[SIDES * lower + roller.single("critical_slot") - 1]
        if slot in open_to_it:
            return slot


def _targets(suit: Battlesuit, slots: tuple[Slot, ...]) -> Iterator[Slot]:
    for slot in slots:
        absent = slot.system is System.ROLL_AGAIN or (slot.system is System.JET_POWER and not suit.jet_mp)
        if not (absent or slot.spent):
            yield slot


def _strike(suit: Battlesuit, slot: Slot, blow: Blow, place: Location, roller: Roller) -> tuple[Battlesuit, Effect]:
    where = f"{suit.blocks[slot.area].name} {slot.number}"
    if slot.fitting and slot.fitting.kind is Kind.ARMOR:
        return suit, Effect(f"{slot.name} ({where}), to no effect")
    after = suit.scarred(Scar(slot.area, slot.number, slot.hits + 1))
    wound = Blow(Damage(OPERATOR_AP, blow.damage.type, OPERATOR_BD), spares_life=blow.spares_life)
    if not slot.is_part:
        return after, Effect(f"the wearer ({where})", wound, place)
    if slot.system is System.HAND and suit.gloves:
        hand = Location(SITES["hand"].on(place.side), (locations.CORE["hand"][1],), place.side)
        return after, Effect(f"the glove ({where}), and the hand in it", wound, hand)
    if slot.system is not System.POWER_PLANT:
        return after, Effect(f"{slot.name} ({where})")
    if (die := roller.single("power_plant")) < EXPLODES_AT:
        return replace(after, power=Power.DEAD), Effect(f"{slot.name} ({where}), which dies on a {die}")
    text = f"{slot.name} ({where}), which explodes on a {die}"
    return replace(after, power=Power.DESTROYED), Effect(text, replace(wound, damage=EXPLOSION), place)


def _severed(suit: Battlesuit, area: Area, place: Location, blow: Blow, dent: Dent) -> Effect:
    """A quad's wearer has no limb in the suit's. A biped's takes three times what passed the BAR."""
    text = f"the {suit.blocks[area].name} is blown off"
    if suit.quad:
        return Effect(text)
    site = SITES[STUMPS[area]]
    stump = Location(site.on(place.side), (Spot(site, place.multiplier),), place.side, SEVERS_AT)
    damage = Damage(blow.damage.ap, blow.damage.type, dent.through)
    return Effect(text, Blow(damage, ignores_armor=True, spares_life=blow.spares_life), stump)
