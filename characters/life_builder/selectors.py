"""A life path as the page and the API show it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from characters.identity.models import Character
from characters.life_builder.rules import fixes
from characters.life_builder.rules.archetypes import ARCHETYPES, Archetype
from characters.life_modules.rules import closing
from characters.life_modules.rules.book import UNIVERSAL
from characters.life_modules.rules.chapters import Chapter
from characters.life_modules.rules.life import Life
from characters.life_modules.rules.offers import Offer, Pool
from characters.life_modules.rules.review import Unmet
from characters.stats.rules.book import Subskills
from characters.stats.rules.refs import Ref, StatKind
from core.dice.modifiers import Modifier, Modifiers, nonzero

SHORT_LIST = 16


@dataclass(frozen=True, slots=True)
class Choice:
    offer: Offer
    chosen: str
    suggestions: tuple[str, ...]
    is_complete: bool  # whether nothing else would do

    @property
    def is_short_list(self) -> bool:
        return self.is_complete and len(self.suggestions) <= SHORT_LIST


@dataclass(frozen=True, slots=True)
class Allotted:
    pool: Pool
    placed: Modifiers
    left: int


@dataclass(frozen=True)
class Told:
    """A chapter, with what the player has made of it."""

    life: Life
    chapter: Chapter

    @property
    def offers(self) -> tuple[Offer, ...]:
        """The origin's go with the universal package."""
        return (*(self.life.origin_offers if self.chapter.stage.module is UNIVERSAL else ()), *self.chapter.offers)

    @property
    def awards(self) -> Modifiers:
        return summed((offer.fixed, offer.xp) for offer in self.offers if offer.fixed)

    @cached_property
    def choices(self) -> list[Choice]:
        return [self._choice(offer) for offer in self.offers if not offer.fixed]

    @property
    def free(self) -> Allotted | None:
        return self._allotted(self.chapter.pool) if self.chapter.pool else None

    @property
    def luck(self) -> Allotted | None:
        return self._allotted(self.chapter.event.pool) if self.chapter.event else None

    @property
    def open_count(self) -> int:
        no_fields = bool(self.chapter.stage.module.courses) and not self.chapter.stage.fields
        return (
            len(self.life.open_offers(self.offers))
            + sum(map(bool, map(self.life.left_in, self.chapter.pools)))
            + no_fields
        )

    def _allotted(self, pool: Pool) -> Allotted:
        return Allotted(pool, summed(self.life.placed(pool.slot)), self.life.left_in(pool))

    def _choice(self, offer: Offer) -> Choice:
        chosen = "".join(ref.name for ref, _ in self.life.placed(offer.slot))
        if offer.from_fields and self.life.field_skills:
            return Choice(offer, chosen, *_suggestions(tuple(self.life.field_skills), ()))
        return Choice(offer, chosen, *_suggestions(offer.options, offer.kinds))


@dataclass(frozen=True)
class Path:
    character: Character
    life: Life

    @property
    def archetypes(self) -> list[Archetype]:
        return archetypes_of(self.character)

    @cached_property
    def chapters(self) -> list[Told]:
        return [Told(self.life, chapter) for chapter in self.life.chapters]

    @cached_property
    def closed(self) -> Life:
        return closing.close(self.life) if self.life.by_modules else self.life

    @property
    def closing(self) -> Modifiers:
        """By stat, the XP that closing would return to the budget."""
        return summed((line.ref, -line.xp) for line in self.closed.lines[len(self.life.lines) :] if line.ref)

    @property
    def returned(self) -> int:
        return self.closed.unspent - self.life.unspent

    @cached_property
    def unmet(self) -> list[Unmet]:
        """As they will stand once the path is closed."""
        return fixes.outstanding(self.closed) if self.life.by_modules else []


def archetypes_of(character: Character) -> list[Archetype]:
    return [ARCHETYPES[key] for key in (character.archetype, character.second_archetype) if key]


def summed(amounts: Iterable[tuple[Ref, int]]) -> Modifiers:
    found: Counter[str] = Counter()
    for ref, xp in sorted(
        amounts, key=lambda each: (each[0].kind is not StatKind.ATTRIBUTE, each[0].kind is StatKind.SKILL)
    ):
        found[ref.name] += xp
    return nonzero(*(Modifier(*each) for each in found.items()))


@lru_cache(maxsize=512)
def _suggestions(options: tuple[Ref, ...], kinds: tuple[StatKind, ...]) -> tuple[tuple[str, ...], bool]:
    free_text = any(
        ref.is_open and (ref.kind is StatKind.TRAIT or ref.as_skill.subskill_mode is Subskills.OPEN) for ref in options
    )
    return tuple(dict.fromkeys(Offer("", 0, options, kinds).suggestions)), not free_text and set(kinds) <= {
        StatKind.ATTRIBUTE
    }
