from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from characters.affiliations.selectors import unchosen_awards
from characters.building.rules import campaign_types, mechless
from characters.building.rules.review import Build, review
from characters.gear.selectors import allowance_of
from characters.identity.models import Character
from characters.life_modules.rules import review as life_path
from characters.life_modules.rules.life import Source
from characters.sheet.selectors import FULL_DOSSIERS, Dossier, dossier_of
from characters.stats.selectors import xp_by_stat
from core.access.check import Viewer
from core.advice import Advice, Kind, breach

BUILDS = FULL_DOSSIERS.prefetch_related("breaches")
MET_AT_THE_END = (life_path.PREREQUISITES, "Attribute minimum", "Trait levels", "Property", "Phenotype")
AWARDED = (Source.AFFILIATION, Source.MODULE, Source.EVENT, Source.CLOSING)
# For characters who are made by rules of their own: each amends the findings. They are listed in `characters/apps.py`.
AMENDMENTS: list[Callable[[Dossier, list[Advice]], list[Advice]]] = []


@dataclass(frozen=True)
class Reviewed:
    dossier: Dossier

    @cached_property
    def build(self) -> Build:
        return _build(self.dossier)

    @cached_property
    def pending(self) -> tuple[Advice, ...]:
        """The player's breaches that no GM has yet approved."""
        broken = Counter((each.rule, each.text) for each in self.dossier.character.breaches.all())
        return tuple(breach(rule, f"{text} ({n} times)" if n > 1 else text) for (rule, text), n in broken.items())

    @cached_property
    def findings(self) -> tuple[Advice, ...]:
        """Of the build as it stands."""
        found = review(self.build)
        for amend in AMENDMENTS:
            found = amend(self.dossier, found)
        return tuple(found)

    @property
    def advice(self) -> tuple[Advice, ...]:
        return tuple(dict.fromkeys([*self.pending, *self.findings]))

    @property
    def breaches(self) -> list[Advice]:
        return [advice for advice in self.advice if advice.kind is Kind.BREACH]

    @cached_property
    def premature(self) -> set[Advice]:
        """What is wrong with every life path until its closing step, and is no cause for alarm before."""
        character = self.dossier.character
        if character.in_play or not character.by_modules or self.dossier.life.is_closed:
            return set()
        return {*life_path.missing(self.dossier.life), *(each for each in self.findings if each.rule in MET_AT_THE_END)}

    @property
    def timely_breaches(self) -> list[Advice]:
        return [advice for advice in self.breaches if advice not in self.premature]

    @property
    def open_points(self) -> int:
        return sum(advice.kind is not Kind.NOTE for advice in self.advice)


def reviewed(character: Character) -> Reviewed:
    """For a row of `BUILDS`."""
    return Reviewed(dossier_of(character))


def _build(dossier: Dossier) -> Build:
    character = dossier.character
    lines = character.xp_lines.all()
    return Build(
        profile=dossier.profile,
        budget=dossier.budget,
        origin=dossier.origin,
        unchosen=tuple(unchosen_awards(character)),
        awarded=xp_by_stat(line for line in lines if line.source in AWARDED),
        possessions=dossier.sheet.possessions,
        allowance=allowance_of(character, dossier.profile),
        balance=dossier.balance,
        starting_age=character.starting_age,
        is_new=not character.in_play,
        by_modules=character.by_modules,
        other_advice=(
            *(() if character.in_play else life_path.review(dossier.life)),
            *dossier.standing.advice,
            *dossier.assets.advice,
            *dossier.abilities.advice,
            *(() if character.is_npc else _style_of_play(dossier)),
        ),
    )


def _style_of_play(dossier: Dossier) -> Iterator[Advice]:
    yield from mechless.skills(dossier.profile)
    if not dossier.character.in_play:
        yield from mechless.schooling(dossier.life)
        yield from campaign_types.review(dossier.profile)


def reviewed_afresh(character: Character) -> Reviewed:
    return reviewed(BUILDS.get(pk=character.pk))


def waiting(viewer: Viewer, rows: QuerySet[Character] = BUILDS) -> QuerySet[Character]:
    """The approval queue of every campaign that the viewer runs."""
    return rows.filter(viewer.visible(), status=Character.Status.WAITING, archived=False)
