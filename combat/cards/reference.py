from combat.battles.rules.unit import MINIUNIT_TONS
from combat.cards.rules import fortunes, resistance
from combat.cards.rules.faces import STARTER, Rarity
from combat.cards.rules.house import HAND_SIZE
from combat.cards.rules.wording import OURS, marked_rule
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows
from core.spelling import signed

TABLES = Tables(Topic.MECHS, __file__)


@TABLES.built("card-deck", "BattleCards: dealing and limits", "Rule", "Value", note=OURS)
def _dealing(house: HouseRules) -> Rows:
    yield from ((f"Copies of each {rarity} card", rarity.copies) for rarity in Rarity)
    yield from ruled_rows(house, HAND_SIZE)
    yield "Campaign turns from one Glorious Victory to the next", fortunes.TURNS_BETWEEN_VICTORIES
    yield "Heaviest vehicle that is a miniunit†", f"{MINIUNIT_TONS} tons"
    yield "Staying upright in an earthquake", signed(fortunes.EARTHQUAKE.value)


@TABLES.built(
    "card-starter", "BattleCards: the starter deck", "Card", "Rarity†", "Type†", "Effect", files=["starter"], note=OURS
)
def _starter(house: HouseRules) -> Rows:
    for face in STARTER:
        yield face.name, face.rarity.capitalize(), face.type.capitalize(), marked_rule(face)


@TABLES.built(
    "card-resistance",
    "Resisting a BattleCard",
    "Unit",
    "Rating",
    "Usual for†",
    files=["resistance"],
    note=f"The unit is spared if 2D6 reach its rating. {OURS}",
)
def _resistance(house: HouseRules) -> Rows:
    for each in resistance.CLASSES:
        bound = f"Thickness up to {each.up_to}" if each.group == "infantry" else f"Up to {each.up_to} tons"
        yield each.name, each.rating, bound if each.up_to else ""
    yield from ((term.label, signed(term.value), "") for term in (resistance.OMNI, resistance.LAM))


@TABLES.built("card-glorious-victory", "Glorious Victory", "1D6", "Result")
def _victory(house: HouseRules) -> Rows:
    return ((die, reward.text) for die, reward in fortunes.REWARDS.items())


@TABLES.built("card-battle-objective", "Battle Objective", "1D6", "What is defended")
def _objective(house: HouseRules) -> Rows:
    return enumerate(fortunes.OBJECTIVES.values(), 1)
