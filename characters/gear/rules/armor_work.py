"""What modifications make of a piece of armor, one after the other."""

from collections.abc import Sequence
from dataclasses import replace

from characters.gear.rules.book import DATA, Armor, Item
from characters.gear.rules.failures import tagged
from characters.gear.rules.kit import ENCUMBRANCES, THINNER_PARTS, encumbrance_of
from characters.gear.rules.modifications import BARS, STEALTHS, Figure, Finish, Modification, Work
from characters.gear.rules.power import PASSIVE_CAMO, POWERED
from core.rulebook.tables import read_table

HIGHEST_BAR, BULKY_ABOVE = 8, 6
CONCEALABLE = "concealable"
SPECIALIZATIONS = dict(
    read_table(
        DATA / "specializations.csv", lambda row: (Figure(row["against"]), tuple(map(int, row.split("bar", "/"))))
    )
)


def is_concealable(item: Item) -> bool:
    return CONCEALABLE in item.tags or item.category == "Concealed armor"


def hinders(armor: Armor) -> bool:
    return min(armor.reflexes, armor.dexterity, armor.perception) < 0


def modified(item: Item, armor: Armor, modifications: Sequence[Modification]) -> Item:
    bulked = False
    for done in modifications:
        steps, before = _steps(done), armor.bar
        armor = replace(armor, bar=_moved(before, steps))
        item = replace(item, tags=tuple(_thinner(tag, steps) for tag in item.tags))
        if not bulked and any(now > max(was, BULKY_ABOVE) for was, now in zip(before, armor.bar, strict=True)):
            item, bulked = _encumbered(item, +1), True
        if done.work is Work.REINFORCEMENT:
            armor = _stiffened(armor)
        elif done.work is Work.FLEXIBILITY:
            item, armor = _slimmed(item, armor)
        elif done.work is Work.STEALTH:
            item, armor = _cloaked(item, armor, done)
    return replace(item, armor=armor)


def _steps(done: Modification) -> list[int]:
    """What it adds to each BAR."""
    if done.work is Work.SPECIALIZATION and done.raised in SPECIALIZATIONS:
        return [min(step, 1) if done.finish is Finish.FLAWED else step for step in SPECIALIZATIONS[done.raised]]
    if done.work is Work.REINFORCEMENT:
        return [(done.raised, done.also).count(bar) - (bar is done.lost) for bar in BARS]
    return [-1 - (bar is done.lost) for bar in BARS]


def _moved(bar: Sequence[int], steps: Sequence[int]) -> tuple[int, ...]:
    return tuple(max(0, min(was + step, max(was, HIGHEST_BAR))) for was, step in zip(bar, steps, strict=True))


def _thinner(tag: str, steps: Sequence[int]) -> str:
    """Sleeves with a BAR of their own change with the rest."""
    if not (thinner := THINNER_PARTS.fullmatch(tag)):
        return tag
    bar = _moved([int(each) for each in thinner["bar"].split("/")], steps)
    return f"{thinner['parts']} BAR {'/'.join(map(str, bar))}"


def _encumbered(item: Item, levels: int) -> Item:
    level = min(encumbrance_of(item) + levels, len(ENCUMBRANCES))
    kept = tuple(tag for tag in item.tags if tag not in ENCUMBRANCES)
    return replace(item, tags=(*kept, ENCUMBRANCES[level - 1]) if level else kept)


def _stiffened(armor: Armor) -> Armor:
    covered = set(armor.coverage)
    return replace(
        armor,
        reflexes=armor.reflexes - bool(covered - {"head", "hands"}),
        dexterity=armor.dexterity - bool(covered & {"hands", "full"}),
        perception=armor.perception - bool(covered & {"head", "full"}),
    )


def _slimmed(item: Item, armor: Armor) -> tuple[Item, Armor]:
    if hinders(armor):
        rfl, dex, perception = (each + (each < 0) for each in (armor.reflexes, armor.dexterity, armor.perception))
        return item, replace(armor, reflexes=rfl, dexterity=dex, perception=perception)
    return (_encumbered(item, -1) if encumbrance_of(item) else tagged(item, CONCEALABLE)), armor


def _cloaked(item: Item, armor: Armor, done: Modification) -> tuple[Item, Armor]:
    gain = 1 if done.finish is Finish.FLAWED else 2
    stealth = tuple(was + gain * (kind is done.raised) for was, kind in zip(armor.stealth, STEALTHS, strict=True))
    powered = done.raised is not Figure.CAMO or stealth[-1] > PASSIVE_CAMO
    return (tagged(item, POWERED) if powered else item), replace(armor, stealth=stealth)
