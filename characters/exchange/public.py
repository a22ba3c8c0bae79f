"""The sheet that a share link shows. Page and API get only these values, so neither can leak any other."""

from dataclasses import dataclass, replace

from characters.exchange.selectors import shared_by
from characters.health.rules.impairment import impaired
from characters.health.selectors import health_from
from characters.identity.models import Character
from characters.sheet.rules import Sheet
from characters.sheet.selectors import FULL_DOSSIERS, dossier_of
from characters.standing.selectors import styled_name
from characters.stats.selectors import holdings_of, profile_from
from core.dice.checks import Check
from core.rulebook.marks import marked


@dataclass(frozen=True, slots=True)
class Score:
    score: int
    link: int


@dataclass(frozen=True, slots=True)
class SharedSkill:
    name: str
    specialty: str
    level: int
    check: Check


@dataclass(frozen=True, slots=True)
class SharedTrait:
    name: str
    tp: int


@dataclass(frozen=True, slots=True)
class SharedItem:
    name: str
    quantity: int
    figures: str


@dataclass(frozen=True, slots=True)
class Track:
    taken: int
    capacity: int


@dataclass(frozen=True, slots=True)
class SharedSheet:
    name: str
    style: str  # rank and title
    concept: str
    age: int
    phenotype: str
    affiliation: str
    appearance: str
    has_portrait: bool
    attributes: dict[str, Score]
    skills: tuple[SharedSkill, ...]
    traits: tuple[SharedTrait, ...]
    abilities: tuple[str, ...]
    gear: tuple[SharedItem, ...]
    movement: dict[str, int]
    damage: Track
    fatigue: Track
    states: tuple[str, ...]


def shared_sheet(code: str) -> SharedSheet:
    """XP, money and abilities that need a secret trait are left out, since each would give one away."""
    dossier = dossier_of(shared_by(code, FULL_DOSSIERS))
    character, sheet = dossier.character, _without_secrets(dossier.character, dossier.sheet)
    profile, health = sheet.profile, sheet.health
    secrets = {trait.kind.key for trait in dossier.sheet.profile.traits if trait.holding.secret}
    return SharedSheet(
        name=character.name,
        style=styled_name(character, dossier.sheet.profile),
        concept=character.concept,
        age=character.age,
        phenotype=profile.phenotype.name,
        affiliation=dossier.origin.name,
        appearance=character.appearance,
        has_portrait=character.portrait_id is not None,
        attributes={key: Score(each.score, each.link) for key, each in profile.attributes.items()},
        skills=tuple(
            SharedSkill(
                marked(line.skill.name, line.skill.kind.homebrew),
                line.skill.holding.specialty,
                line.skill.level,
                line.check,
            )
            for line in sheet.skills
            if line.skill.level is not None
        ),
        traits=tuple(
            SharedTrait(marked(trait.name, trait.kind.homebrew), trait.tp) for trait in profile.traits if trait.tp
        ),
        abilities=tuple(
            marked(each.name, each.kind.homebrew)
            for each in dossier.abilities.pilot.held
            if secrets.isdisjoint(trait.key for trait in each.kind.traits)
        ),
        gear=_carried(sheet),
        movement={gait: rate.value for gait, rate in sheet.movement.items()},
        damage=Track(health.condition.damage, health.damage_capacity),
        fatigue=Track(health.condition.fatigue, health.fatigue_capacity),
        states=dossier.sheet.health.states,
    )


def _without_secrets(character: Character, sheet: Sheet) -> Sheet:
    """Skills keep their levels, while all else is worked out as if the secret traits did not exist."""
    profile = profile_from(character, [each for each in holdings_of(character) if not each.secret])
    profile = replace(profile, skills=sheet.profile.skills)
    health = health_from(character, profile)
    return replace(sheet, profile=impaired(profile, health.injuries), health=health)


def _carried(sheet: Sheet) -> tuple[SharedItem, ...]:
    items = []
    for held in sheet.possessions:
        figures = f"BAR {'/'.join(map(str, held.bar))}" if held.bar else ""
        if weapon := held.item.weapon:
            figures = f"{weapon.damage}, {'/'.join(map(str, held.ranges))} m" if held.ranges else str(weapon.damage)
        if not held.stowed:
            items.append(SharedItem(marked(held.name, held.item.homebrew), held.quantity, figures))
    return tuple(items)
