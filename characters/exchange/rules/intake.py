"""What every importer does with one person: match their names to the book's, and keep account of what is left over."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from characters.arrivals.rules import Belonging, Newcomer
from characters.exchange.rules import spellings
from characters.gear.rules.book import ITEMS
from characters.stats.rules import costs, refs
from characters.stats.rules.book import ATTRIBUTES, NORMAL_HUMAN, PHENOTYPES
from characters.stats.rules.profile import Holding, derive
from characters.stats.rules.refs import Ref, StatKind
from core import limits
from core.errors import Invalid
from core.files.uploads import Upload
from core.rulebook.house import HouseRules
from core.spelling import number, read_number

MOST_XP = 1_000_000
MOST_STAT_XP = 10_000
MOST_ENTRIES = 600
MOST_GEAR = 300
TOP_LEVEL = 30
ORDINARY_SCORE = 4
AGES = range(1, 151)
GENDERS = {"female": "female", "f": "female", "male": "male", "m": "male", "": ""}
TEXT_LENGTHS = {"appearance": 2000, "biography": limits.TEXT_LENGTH, "notes": limits.TEXT_LENGTH}
CONTROLS = re.compile(r"[\x00-\x1f\x7f]")
NOT_IN_BOOK = "The book has nothing of that name."
NO_PLACE = "The sheet has no place for it."


@dataclass(frozen=True, slots=True)
class Unused:
    what: str
    why: str
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Person:
    newcomer: Newcomer
    unused: tuple[Unused, ...] = ()
    is_npc: bool = False  # by the file's own account
    absence: str = ""  # why the file no longer counts them as present, such as "Retired"


def one_line(text: str, longest: int = limits.NAME_LENGTH) -> str:
    return " ".join(CONTROLS.sub(" ", text[: 4 * longest]).split())[:longest].rstrip()


class Intake:
    def __init__(self, upload: Upload, house: HouseRules) -> None:
        self.upload, self.house = upload, house
        self.phenotype = NORMAL_HUMAN
        self.unused: list[Unused] = []
        self.gear: list[Belonging] = []
        self._holdings: list[Holding] = []
        self._levels: dict[Ref, int] = {}
        self._entries = 0

    def whole(self, value: object, what: str, line: int | None = None, most: int = MOST_XP) -> int:
        """A number that the file must have got right."""
        try:
            found = read_number(str(value))
        except Invalid as error:
            raise self.upload.problem(f"{one_line(what)}: {one_line(error.message, 200)}", line) from None
        if found != int(found) or abs(found) > most:
            raise self.upload.problem(f"{one_line(what)} must be a whole number within {most:,} of 0.", line)
        return int(found)

    def skip(self, what: str, why: str, line: int | None = None) -> None:
        self._count(line)
        self.unused.append(Unused(one_line(what, limits.LINE_LENGTH), why, line))

    def xp(self, kind: StatKind, name: str, xp: int, line: int | None = None, **details: str) -> None:
        """XP on a stat. Two names for one stat add up."""
        if xp and (ref := self._find(kind, name, f"{number(xp)} XP", line)):
            self._hold(Holding(ref, xp, **dict[str, Any](details)), line)

    def level(self, kind: StatKind, name: str, level: int | None, line: int | None = None, **details: str) -> None:
        """A score, a level or TP, from a program that keeps no XP. None is a trait's usual level."""
        if not (ref := self._find(kind, name, "no level" if level is None else f"level {number(level)}", line)):
            return
        level = costs.first_tp(ref) if level is None else level
        if kind is StatKind.TRAIT:
            self._hold(Holding(ref, level * costs.POINT_XP, **dict[str, Any](details)), line)
            return
        if ref in self._levels:
            lower = min(level, self._levels[ref])
            self.skip(f"A second {ref.name}, level {number(lower)}", "The higher level is kept.", line)
        top = costs.TOP_SKILL_LEVEL if kind is StatKind.SKILL else TOP_LEVEL
        if not 0 <= level <= top:
            self.skip(f"{ref.name} at {number(level)}", f"It is brought within 0 to {top}.", line)
        self._levels[ref] = max(self._levels.get(ref, 0), min(level, top))

    def item(self, name: str, quantity: int, *, equipped: bool, figures: str = "", line: int | None = None) -> None:
        spelling = spellings.respelled("item", one_line(name))
        what = f"{f'{quantity:,} × ' if quantity > 1 else ''}{one_line(name)}{f' ({figures})' if figures else ''}"
        if not (item := self.house.catalogue(ITEMS).known(spelling.ours) or spellings.item_called(spelling.ours)):
            self.skip(what, "The shop has nothing of that name.", line)
            return
        if spelling.approximate:
            self.skip(what, f"The nearest item, {item.name}, is used instead.", line)
        self._count(line)
        stacks = (place for place, each in enumerate(self.gear) if each.item is item and item.stacks)
        if (place := next(stacks, None)) is None:
            self.gear.append(Belonging(item, quantity, equipped))
        else:
            self.gear[place] = replace(self.gear[place], quantity=self.gear[place].quantity + quantity)
        if sum(1 if each.item.stacks else each.quantity for each in self.gear) > MOST_GEAR:
            raise self.upload.problem(f"A character can own at most {MOST_GEAR} lines of gear.", line)

    def set_phenotype(self, name: str, line: int | None = None) -> None:
        self.phenotype = PHENOTYPES.get(spellings.respelled("phenotype", one_line(name)).ours) or NORMAL_HUMAN
        if name and self.phenotype is NORMAL_HUMAN and PHENOTYPES.get(name) is None:
            self.skip(f"Phenotype {name}", NOT_IN_BOOK, line)

    def age(self, age: int, line: int | None = None) -> dict[str, int]:
        if age and age not in AGES:
            self.skip(f"Age {number(age)}", f"An age is from {AGES[0]} to {AGES[-1]}.", line)
        return {"age": age} if age in AGES else {}

    def holdings(self) -> tuple[Holding, ...]:
        """Levels are bought at the price that the person's traits set, and scores less what the phenotype adds."""
        in_force = derive(self._holdings, self.house).in_force if self._holdings and self._levels else {}
        bought = [
            Holding(
                ref, costs.skill_xp(level, costs.skill_price(ref.at(self.house).as_skill, in_force, self.house).value)
            )
            if ref.kind is StatKind.SKILL
            else Holding(ref, max(0, level - self.phenotype.modifiers[ref.key]) * costs.POINT_XP)
            for ref, level in self._levels.items()
            if not any(ref.same(held.ref) for held in self._holdings)
        ]
        return tuple(each for each in (*self._holdings, *bought) if each.xp)

    def assume_ordinary_attributes(self) -> None:
        missing = [each.key for each in ATTRIBUTES if Ref(StatKind.ATTRIBUTE, each.key) not in self._levels]
        self._levels |= {Ref(StatKind.ATTRIBUTE, key): ORDINARY_SCORE for key in missing}
        if missing:
            what = "Attributes" if len(missing) == len(ATTRIBUTES) else ", ".join(missing)
            self.skip(what, f"The file gives no score, so {ORDINARY_SCORE} is assumed.")

    def newcomer(self, name: str, texts: Mapping[str, str], *, earned: int | None = None, **rest: Any) -> Newcomer:
        """With `earned`, all XP that found no stat is left to spend. What was not used is added to the notes."""
        holdings = self.holdings()
        if not one_line(name):
            self.skip("The name", "The file gives none, so “Unnamed” stands in.")
        if earned is not None:
            rest["unspent"] = earned - sum(each.xp for each in holdings)
        listed = "".join(f"\n- {each.what}: {each.why}" for each in self.unused)
        notes = texts.get("notes", "").strip() + (f"\n\nNot used when importing:{listed}" if listed else "")
        for part, text in {**texts, "notes": notes}.items():
            rest[part] = text.strip()[: TEXT_LENGTHS[part]]
            if len(text.strip()) > TEXT_LENGTHS[part]:
                self.skip(f"The end of the {part}", f"At most {TEXT_LENGTHS[part]:,} characters fit.")
        rest["gender"] = GENDERS.get(rest.get("gender", "").strip().casefold(), "other")
        return Newcomer(one_line(name) or "Unnamed", holdings, phenotype=self.phenotype, gear=tuple(self.gear), **rest)

    def _find(self, kind: StatKind, name: str, amount: str, line: int | None) -> Ref | None:
        self._count(line)
        name = one_line(name, 2 * limits.NAME_LENGTH)
        spelling = spellings.respelled(kind, name)
        own = self._at_this_table(kind, name)
        ref = own if own and own.homebrew else spellings.stat_called(kind, spelling.ours) or own
        if ref is None:
            self.unused.append(Unused(f"{kind.capitalize()} {name}, {amount}", NOT_IN_BOOK, line))
        elif spelling.approximate:
            self.unused.append(Unused(f"{name}, {amount}", f"The nearest {kind}, {ref.name}, is used instead.", line))
        return ref

    def _at_this_table(self, kind: StatKind, name: str) -> Ref | None:
        if self.house.homebrew:
            with suppress(Invalid):
                ref = refs.anything(name, house=self.house)
                return ref if ref.kind is kind else None
        return None

    def _hold(self, holding: Holding, line: int | None) -> None:
        twins = (each for each in self._holdings if each.ref.same(holding.ref) and not holding.ref.is_open)
        if held := next(twins, None):
            self._holdings.remove(held)
            holding = replace(held, xp=held.xp + holding.xp, note=held.note or holding.note)
        if abs(holding.xp) > MOST_STAT_XP:
            raise self.upload.problem(f"{holding.ref.name} may hold at most {MOST_STAT_XP:,} XP.", line)
        self._holdings.append(holding)

    def _count(self, line: int | None) -> None:
        self._entries += 1
        if self._entries > MOST_ENTRIES:
            raise self.upload.problem(f"One person may have at most {MOST_ENTRIES} skills, traits and items.", line)
