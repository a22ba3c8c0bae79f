"""A character as a file that the original BattleTech Character Creator opens."""

import re
from collections.abc import Iterator
from decimal import Decimal

from characters.affiliations.rules import Origin
from characters.arrivals.rules import Belonging, Newcomer
from characters.exchange.rules.btcc import AMMUNITION, BUDGET, HEADER, KEYS, LOOKS, NO_CASTE, STATS, starting_money
from characters.stats.rules.book import ATTRIBUTES
from characters.stats.rules.refs import Ref, StatKind

LOCATIONS = {"head": "H", "torso": "T", "arms": "A", "legs": "L", "hands": "HAN", "feet": "F"}
# Where the program spells a name in its own way, and looks it up by that spelling.
THEIR_NAMES = {"Title/Bloodname": "Title", "Exceptional Attribute": "Except Attribute"}
SEPARATORS = re.compile(r"\s*[:;=]+\s*")


def write(person: Newcomer) -> bytes:
    """In Windows-1252, which the original expects, unless the text needs more letters than that has."""
    rows = [row for each in person.gear for row in _gear_rows(each)]
    unspent_money = person.money + sum(cost for _, cost in rows) - starting_money(person.holdings)
    header = {
        "name": person.name,
        **_origin(person.origin),
        "phenotype": f"Phenotype/{person.phenotype.name}",
        "sex": person.gender.capitalize(),
        "age": person.age,
        **_looks(person.appearance),
        "gmxpmod": BUDGET - person.earned,
        "cbillmod": unspent_money // 100,
    }
    lines = [f"{key}:{_plain(header.get(key, ''))}" for key in HEADER]
    if person.origin.birth_affiliation:
        lines.append(f"birthaff:{person.origin.birth_affiliation.name}")
    lines += [*_stat_lines(person), *(row for row, _ in rows), *_lines_in_use(person.gear)]
    notes = "\n\n".join(filter(None, (person.appearance, person.biography, person.notes)))
    text = "\r\n".join([*lines, "<notes>", *map(_note_line, notes.splitlines()), "</notes>", ""])
    try:
        return text.encode("cp1252")
    except UnicodeEncodeError:
        return text.encode("utf-8-sig")


def _plain(value: object) -> str:
    """The program drops a line that has one separator too many."""
    return SEPARATORS.sub(" - ", " ".join(str(value).split()))


def _note_line(line: str) -> str:
    """The program looks for its keys in the notes too, but not after a space."""
    return f" {line}" if line.partition(":")[0] in KEYS or line in ("<notes>", "</notes>") else line


def _origin(origin: Origin) -> dict[str, str]:
    modules = {"aff": origin.affiliation, "subaff": origin.sub_affiliation, "clancaste": origin.caste}
    return {"clancaste": NO_CASTE} | {key: module.name for key, module in modules.items() if module}


def _looks(appearance: str) -> dict[str, str]:
    """Whatever an earlier import put into words."""
    found = {key: re.search(re.escape(label).replace(r"\{\}", "([^.]+)"), appearance) for key, label in LOOKS.items()}
    return {key: match[1] for key, match in found.items() if match}


def _stat_lines(person: Newcomer) -> Iterator[str]:
    xp = {each.ref: each.xp for each in person.holdings}
    for key in sorted(attribute.key for attribute in ATTRIBUTES):
        yield f"attr:{key}={xp.get(Ref(StatKind.ATTRIBUTE, key), 0)}"
    for key in ("skill", "trait"):
        for each in sorted(person.holdings, key=lambda holding: holding.ref.name):
            if each.ref.kind is STATS[key] and each.xp:
                name = THEIR_NAMES.get(each.ref.base_name, each.ref.base_name)
                yield f"{key}:{_plain('/'.join(filter(None, (name, each.ref.subject))))}={each.xp}"


def _gear_rows(held: Belonging) -> Iterator[tuple[str, int]]:
    """Each row with its cost in hundredths. The program drops a row that has an empty field."""
    item, count = held.item, held.quantity
    cost, mass = item.cost * count // 100, item.mass * count
    if not item.weapon:
        places = "".join(LOCATIONS.get(place, "") for place in item.armor.coverage) if item.armor else ""
        bar = "/".join(map(str, item.armor.bar)) if item.armor else ""
        yield _row("equip", item.name, cost, mass, places, bar, "", count), 100 * cost
        return
    weapon = item.weapon
    reload = ((weapon.reload_cost or 0) // 100, weapon.reload_mass)
    ranges = "/".join(map(str, weapon.ranges))
    figures = (weapon.damage, ranges, cost, mass, weapon.shots, *reload, item.note, count)
    yield _row("weapon", weapon.skill.name, item.name, *figures), 100 * cost
    if held.reloads:
        cost, mass = reload[0] * held.reloads, Decimal(reload[1] * held.reloads)
        rounds = (0, 0, cost, mass, weapon.shots, *reload, "", held.reloads)
        yield _row("weapon", "", AMMUNITION + item.name, *rounds), 100 * cost


def _row(key: str, *fields: object) -> str:
    return f"{key}:{';'.join(_plain(field) or 'None' for field in fields)}"


def _lines_in_use(gear: tuple[Belonging, ...]) -> Iterator[str]:
    used = [each.item for each in gear if each.equipped]
    worn = {place: item.name for item in used if item.armor for place in item.armor.coverage if place in LOCATIONS}
    yield from (f"equiploc:{place.capitalize()}={_plain(name)}" for place, name in sorted(worn.items()))
    yield from (f"chrweapon:{_plain(item.name)}" for item in used if item.weapon)
