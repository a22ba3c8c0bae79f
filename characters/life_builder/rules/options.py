"""The modules that a stage offers to one character, and what speaks for and against each."""

from collections.abc import Sequence
from dataclasses import dataclass

from characters.affiliations.rules import Realm
from characters.life_builder.rules.archetypes import Archetype, suggestions
from characters.life_modules.rules.book import CHILDHOOD, MODULES, LifeModule
from characters.life_modules.rules.chapters import past_of
from characters.life_modules.rules.life import Life
from characters.life_modules.rules.requirements import Fact
from core.errors import Invalid
from core.rulebook import names
from core.spelling import listing


@dataclass(frozen=True, slots=True)
class Option:
    module: LifeModule
    suggested_by: tuple[str, ...]
    barred: tuple[str, ...]  # what the past rules out
    needs: tuple[str, ...]  # what XP can still meet


def options(life: Life, stage: int, archetypes: Sequence[Archetype] = ()) -> list[Option]:
    """Suggested ones first, and barred ones last."""
    before = [each for each in life.stages if each.module.stage < stage + (stage not in CHILDHOOD)]
    past = past_of(life.origin, before)
    suggested = suggestions(archetypes, stage, clan_born=life.origin.realm is Realm.CLAN)
    found = []
    for module in (each for each in MODULES if each.stage == stage):
        barred = [each.text for each in module.requirements if not each.within_reach(past)]
        if not module.repeatable and any(s.module.stage == stage and s.module.family == module.family for s in before):
            barred.append("not to have been taken before")
        needs = []
        for ways in (each.open_ways(past) for each in module.requirements if each.applies(past)):
            asked = [" with ".join(c.text for c in way if not isinstance(c, Fact)) for way in ways]
            needs += [listing(asked, "or")] if asked and all(asked) else []
        found.append(Option(module, tuple(suggested.get(module.key, ())), tuple(barred), tuple(needs)))
    rank = {key: place for place, key in enumerate(suggested)}
    return sorted(found, key=lambda each: (bool(each.barred), rank.get(each.module.key, len(rank))))


def find_module(life: Life, name: str, stage: int | None) -> LifeModule:
    """A family's name, such as "Tour of Duty", will do where only one version of it is open to the character."""
    if (exact := MODULES.get(name)) and stage in (None, exact.stage):
        return exact
    wanted = names.fold(name)
    kin = [m for m in MODULES if wanted in (names.fold(m.family), names.fold(m.title)) and stage in (None, m.stage)]
    if not kin:
        raise names.unknown(
            "life module", name, (each.name for each in MODULES if stage in (None, each.stage)), "module"
        )
    open_ones = {o.module.key for number in {m.stage for m in kin} for o in options(life, number) if not o.barred}
    fitting = [module for module in kin if module.key in open_ones] or kin
    if len(fitting) > 1:
        raise Invalid(f"“{name}” could be {listing([each.name for each in fitting], 'or')}.", field="module")
    return fitting[0]
