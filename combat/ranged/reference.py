from combat.fighters.rules.fighter import CAREFUL_AIM
from combat.ranged.rules import shots
from combat.ranged.rules.house import CAMOUFLAGE_SPOILS_AIM, SCATTER, SPLASH_REACH, SUPPRESSION_BURSTS
from combat.ranged.rules.volleys import SNAP_SHOT, SUPPRESSION
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows
from core.spelling import signed

TABLES = Tables(Topic.COMBAT, __file__)


@TABLES.built("range", "Range", "Range", "Modifier")
def _range(house: HouseRules) -> Rows:
    yield f"Point-blank, within {shots.POINT_BLANK_M} m", signed(shots.POINT_BLANK)
    yield from ((name, signed(value)) for name, value in shots.BANDS)


@TABLES.built("shooting", "Ways of shooting", "Shot", "Value")
def _shooting(house: HouseRules) -> Rows:
    yield "Careful Aim, at most", signed(CAREFUL_AIM)
    yield "Splash or blast", signed(shots.SPREAD_BONUS)
    yield "Target prone", signed(shots.PRONE_AT_RANGE)
    yield from ((term.label, signed(term.value)) for term in (SUPPRESSION, SNAP_SHOT, *shots.UNSIGHTED.values()))
    yield from ruled_rows(house, SUPPRESSION_BURSTS, SPLASH_REACH, SCATTER)


@TABLES.built(
    "camouflage",
    "Shots at a camouflaged target",
    "Rating",
    *(name for name, _ in shots.BANDS),
    option=CAMOUFLAGE_SPOILS_AIM,
)
def _camouflage(house: HouseRules) -> Rows:
    for rating in range(1, shots.STEALTH_RATING + 1):
        yield rating, *(signed(shots.camouflage_modifier(rating, band)) for band in range(len(shots.BANDS)))
