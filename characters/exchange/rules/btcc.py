"""Reading the BattleTech Character Creator's files, and those of its successor."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from characters.affiliations.rules import CASTES, SUB_AFFILIATIONS, Origin
from characters.exchange.rules import spellings
from characters.exchange.rules.intake import NO_PLACE, NOT_IN_BOOK, Intake, Person
from characters.stats.rules.means import MEANS
from characters.stats.rules.profile import Holding, derive
from characters.stats.rules.refs import StatKind
from core import limits
from core.errors import Invalid
from core.files.uploads import Upload
from core.rulebook import names
from core.rulebook.house import HouseRules
from core.spelling import read_number

BUDGET = 5000
# The keys that come once, in the order in which the program writes them.
HEADER = (
    *("name", "aff", "subaff", "clancaste", "earlychild", "latechild", "schoolname", "basicschool", "advschool"),
    *("specschool", "reallife", "phenotype", "nameplanet", "sex", "age", "haircolor", "eyecolor", "height", "weight"),
    *("gmxpmod", "cbillmod"),
)
STATS = {"attr": StatKind.ATTRIBUTE, "skill": StatKind.SKILL, "trait": StatKind.TRAIT}
MINIMUMS = ("preattr", "preskill", "pretrait")
LIFE_PATH = ("earlychild", "latechild", "schoolname", "basicschool", "advschool", "specschool", "clantraining")
LOOKS = {"haircolor": "Hair: {}.", "eyecolor": "Eyes: {}.", "height": "Height: {} cm.", "weight": "Weight: {} kg."}
OTHER_KEYS = ("birthaff", "birthsubaff", "birthyear", "gameyear", "reallifehistory", "equiploc", "chrweapon")
KEYS = {*HEADER, *STATS, *MINIMUMS, *LIFE_PATH, *OTHER_KEYS, "equip", "weapon"}
NO_CASTE = "For Clans Only"
AMMUNITION = "\\_Ammo "
WIDTHS = {"equip": (7, 8), "weapon": (11, 12, 15, 16, 17, 19, 21)}
FIGURES = {
    "equip": ("{} C-bills", "{} kg", "covers {}", "BAR {}", "{}"),
    "weapon": ("{}", "{} m", "{} C-bills", "{} kg", "{} shots"),
}
CATEGORY_FROM = 16
MOST_LINES = 2000
MOST_OF_ONE = 10_000
SIGNATURE = re.compile(r"^\s*(attr\s*:\s*\w{3}\s*=|(subaff|clancaste|gmxpmod)\s*:)", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Entry:
    value: str = ""
    line: int | None = None


class Entries(defaultdict[str, list[Entry]]):
    def one(self, key: str) -> Entry:
        return self[key][-1] if self[key] else Entry()


def recognises(upload: Upload) -> bool:
    return bool(SIGNATURE.search(upload.head[:4000]))


def read(upload: Upload, house: HouseRules) -> Iterator[Person]:
    intake = Intake(upload, house)
    entries, notes = _parse(intake)

    def figure(key: str, most: int) -> int:
        return intake.whole(entries.one(key).value or 0, key, entries.one(key).line, most)

    for key, kind in STATS.items():
        for entry in entries[key]:
            name, equals, xp = entry.value.rpartition("=")
            if not equals:
                raise upload.problem(f"“{key}” must be followed by a name, “=” and its XP.", entry.line)
            intake.xp(kind, name, intake.whole(xp, f"The XP of {name}", entry.line), entry.line)
    intake.set_phenotype(entries.one("phenotype").value.removeprefix("Phenotype/"), entries.one("phenotype").line)
    spent = sum(_read_gear(intake, entries, key, entry) for key in WIDTHS for entry in entries[key])
    money = starting_money(intake.holdings()) + 100 * figure("cbillmod", limits.CBILLS) - spent
    if abs(money) > 100 * limits.CBILLS:
        raise upload.problem(f"Its prices and money come to more than {limits.CBILLS:,} C-bills.")
    age = figure("age", 10_000) or figure("gameyear", 10_000) - figure("birthyear", 10_000)
    looks = (label.format(value) for key, label in LOOKS.items() if (value := entries.one(key).value) not in ("", "0"))
    texts = {"appearance": " ".join(looks), "biography": _biography(entries), "notes": notes}
    details = {"origin": _origin(intake, entries), **intake.age(age, entries.one("age").line)}
    if minimums := [entry for key in MINIMUMS for entry in entries[key]]:
        listed = ", ".join(entry.value.replace("=", " ") for entry in minimums)
        intake.skip(f"The life modules' minimums in XP, {listed}", NO_PLACE, minimums[0].line)
    newcomer = intake.newcomer(
        entries.one("name").value,
        texts,
        earned=BUDGET - figure("gmxpmod", 10**8),
        money=money,
        gender=entries.one("sex").value,
        **details,
    )
    yield Person(newcomer, tuple(intake.unused))


def starting_money(holdings: tuple[Holding, ...]) -> int:
    """As the program works it out, from a Wealth that has no subject."""
    plain = [each for each in holdings if each.ref.key == "wealth" and not each.ref.subject]
    return MEANS[derive(plain, HouseRules()).tp("wealth")].starting_money


def _parse(intake: Intake) -> tuple[Entries, str]:
    upload, entries = intake.upload, Entries(list)
    body, opened, rest = re.sub(r"(?im)^[ \t]*<notes>[ \t]*$", "\0", upload.text, count=1).partition("\0")
    lines = body.split("\n", MOST_LINES)
    if len(lines) > MOST_LINES:
        raise upload.problem(f"A character's file may have at most {MOST_LINES:,} lines before its notes.")
    for number, line in enumerate(lines, 1):
        key, colon, value = (part.strip() for part in line.partition(":"))
        if key.casefold() in KEYS and colon:
            entries[key.casefold()].append(Entry(value, number))
        elif colon:
            intake.skip(line, NO_PLACE, number)
        elif key:
            raise upload.problem(f"“{key[:40]}” is not a key, a colon and a value.", number)
    notes, closed, _ = re.sub(r"(?i)</notes>", "</notes>", rest).rpartition("</notes>")
    # Both programs end every file with its notes. Only one that was typed by hand, and so lacks keys, may do without.
    if not closed and (opened or all(entries[key] for key in HEADER) or not entries["attr"]):
        raise upload.problem("It is cut short: it does not end with “</notes>”.", upload.text.rstrip().count("\n") + 1)
    if len(entries["name"]) > 1:
        raise upload.problem("A second name starts here, but a file holds one character.", entries["name"][1].line)
    return entries, notes


def _read_gear(intake: Intake, entries: Entries, key: str, entry: Entry) -> int:
    """Returns what the row cost, in hundredths."""
    fields = [field.strip() for field in entry.value.split(";")]
    if len(fields) not in WIDTHS[key]:
        raise intake.upload.problem(f"“{key}” needs {WIDTHS[key][0]} fields here, not {len(fields)}.", entry.line)
    if key == "weapon":
        name, *figures = fields[2 if len(fields) >= CATEGORY_FROM else 1 :]
        price, reloads = _amount(figures[2]), _amount(figures[7]) if len(fields) in (12, 15) else 0
    else:
        name, *figures = fields
        price, reloads = _amount(figures[0]), 0
    count = intake.whole(fields[-1], f"The count of {name}", entry.line, MOST_OF_ONE)
    in_use = [*entries["chrweapon"], *(Entry(each.value.partition("=")[2]) for each in entries["equiploc"])]
    if name.startswith(AMMUNITION):
        _add_reloads(intake, name.removeprefix(AMMUNITION), count, entry.line)
    elif count > 0:
        labelled = zip(FIGURES[key], figures, strict=False)
        shown = ", ".join(label.format(figure) for label, figure in labelled if figure not in ("", "0", "None"))
        intake.item(name, count, equipped=any(each.value == name for each in in_use), figures=shown, line=entry.line)
        _add_reloads(intake, name, reloads, entry.line)
    # The original lists the cost of the whole row, and its successor the cost of one.
    if len(fields) == WIDTHS[key][0] and not entries["gameyear"]:
        return 100 * price
    return 100 * (price * max(0, count) + (reloads * _amount(figures[5]) if reloads else 0))


def _amount(text: str) -> int:
    """The program counts a price that is not a whole number, such as "n/a", as nothing."""
    with suppress(Invalid):
        return max(0, int(read_number(text)))
    return 0


def _add_reloads(intake: Intake, weapon: str, count: int, line: int | None) -> None:
    item = spellings.item_called(weapon)
    place = next((place for place, each in enumerate(intake.gear) if each.item is item), None)
    if count > 0 and place is None:
        intake.skip(f"{count:,} × ammunition for {weapon}", "The weapon itself is not among the gear.", line)
    elif count > 0 and place is not None:
        held = intake.gear[place]
        intake.gear[place] = replace(held, reloads=min(held.reloads + count, MOST_OF_ONE))


def _origin(intake: Intake, entries: Entries) -> Origin:
    origin = Origin()
    for key, part in (
        ("aff", "affiliation"),
        ("birthaff", "birth_affiliation"),
        ("birthsubaff", "sub_affiliation"),
        ("subaff", "sub_affiliation"),
        ("clancaste", "caste"),
    ):
        entry = entries.one(key)
        if names.fold(entry.value) in ("", "none", names.fold(NO_CASTE)):
            continue
        found = spellings.origin_called(entry.value)
        modules = {"caste": CASTES.get(entry.value), "sub_affiliation": SUB_AFFILIATIONS.get(entry.value)}
        module = modules.get(part, found.affiliation if found else None)
        widened = found if found and key == "aff" else origin.having({part: module})
        misfit = widened.misfit()
        if module and not misfit:
            origin = widened
        elif module is None or module is not origin.affiliation:
            why = misfit.message if misfit else NOT_IN_BOOK
            intake.skip(f"{part.replace('sub_', 'sub-').replace('_', ' ').capitalize()} {entry.value}", why, entry.line)
    return origin


def _biography(entries: Entries) -> str:
    stages = [*(entries.one(key) for key in LIFE_PATH), *(entries["reallifehistory"] or entries["reallife"])]
    parts = {
        "Home planet": entries.one("nameplanet").value,
        "Life path": ", ".join(stage.value for stage in stages if stage.value),
    }
    return "\n".join(f"{label}: {text}" for label, text in parts.items() if text)
