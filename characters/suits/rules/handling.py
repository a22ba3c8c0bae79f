"""How a suit moves, and what its damage does to checks."""

from collections.abc import Collection, Iterator

from characters.health.rules import anatomy
from characters.health.rules.tactical import METRES_PER_MP
from characters.suits.rules.book import ARMS, Area, Power, System
from characters.suits.rules.suit import JET_SYSTEMS, Battlesuit
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.spelling import signed

PER_ACTUATOR_HIT, BLIND = -2, -4
LAMED_BY = 4  # hits on leg actuators


def ground_m(suit: Battlesuit, mp: int) -> int:
    """Each hit on a leg actuator takes a quarter of the full speed. What is left rounds down."""
    quarters = max(0, LAMED_BY - suit.hits_on(System.LEG_ACTUATORS))
    return mp * METRES_PER_MP * quarters // LAMED_BY if suit.running else 0


def jet_m(suit: Battlesuit) -> int:
    return max(0, suit.jet_mp - suit.makeshift(*JET_SYSTEMS)) * METRES_PER_MP if suit.works(*JET_SYSTEMS) else 0


def speeds(suit: Battlesuit) -> dict[str, int]:
    """Metres in a turn, by name."""
    jets = {suit.jets.label: jet_m(suit)} if suit.jet_mp else {}
    return {"Walk": ground_m(suit, suit.walk_mp), "Run": ground_m(suit, suit.run_mp), **jets}


def on_action(suit: Battlesuit, limbs: Collection[str]) -> Modifiers:
    """For the limbs of an `Effort`. Of the legs, the worst counts."""
    arms = (area for side, area in ARMS.items() if side in limbs)
    lamed = max(suit.hits_on(System.LEG_ACTUATORS, area) for area in Area) if anatomy.LEGS in limbs else 0
    return nonzero(
        *(_arm(suit, area) for area in arms),
        Modifier("Suit's leg actuators", PER_ACTUATOR_HIT * lamed),
        Modifier("Makeshift arm actuators", -suit.makeshift(System.ARM_ACTUATORS)),
    )


def on_attack(suit: Battlesuit, limbs: Collection[str]) -> Modifiers:
    rough = nonzero(Modifier("Makeshift sensors", -suit.makeshift(System.SENSORS)))
    return (*on_action(suit, limbs), *(on_perception(suit) or rough))


def on_perception(suit: Battlesuit) -> Modifiers:
    return () if suit.works(System.SENSORS) else (Modifier("Suit's sensors out", BLIND),)


def troubles(suit: Battlesuit) -> Iterator[str]:
    """All that is wrong with it, and what that does."""
    if not suit.running:
        yield "Destroyed, beyond repair." if suit.power is Power.DESTROYED else "No power: it can only be left."
        return
    yield from (f"The {block.name} is blown off." for block in suit.areas if block.blown_off)
    for term in on_attack(suit, (*ARMS, anatomy.LEGS)):
        yield f"{term.label}: {signed(term.value)}."
    for area in ARMS.values():
        if suit.hits_on(System.HAND, area):
            yield f"The hand of the {suit.blocks[area].name} holds nothing: no swarming a 'Mech or riding an Omni."
    if not suit.works(System.COMMUNICATIONS):
        yield "No radio or IFF: out of contact, and unable to board or leave an Omni."
    if not suit.works(System.LIFE_SUPPORT):
        yield "No life support: air, climate and medical packs have stopped."
    if suit.jet_mp and not suit.works(*JET_SYSTEMS):
        yield "The jets are out."
    elif suit.jet_mp and (lost := suit.makeshift(*JET_SYSTEMS)):
        yield f"Makeshift jets: {signed(-lost)} MP."
    yield from (f"{each.name} is out of action." for each in suit.fittings if not suit.in_order(each))
    if suit.breaches:
        yield f"Breaches: {suit.breaches}{'' if suit.leaks else ', sealed by HarJel'}."


def _arm(suit: Battlesuit, area: Area) -> Modifier:
    hits = suit.hits_on(System.ARM_ACTUATORS, area)
    return Modifier(f"Suit's {suit.blocks[area].name} actuators", PER_ACTUATOR_HIT * hits)
