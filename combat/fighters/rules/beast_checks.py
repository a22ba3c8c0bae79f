"""What a creature can try in a fight, other than an attack."""

from collections.abc import Iterator, Sequence

from characters.health.rules.anatomy import effort
from characters.stats.rules import refs
from characters.stats.rules.checks import ATTRIBUTE_TNS
from characters.stats.rules.profile import Profile
from combat.fighters.rules.beasts import creature_skill
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.senses import Sense, camouflage, keenness
from core.advice import Advice, breach
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.errors import Invalid
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import SKILLS, SkillKind
from creatures.blocks.rules.checks import poison_resistance

PERCEPTION, STEALTH = SKILLS["perception"], SKILLS["stealth"]


def own_skill(fighter: Fighter, block: Block, profile: Profile, skill: SkillKind, sense: Sense | None) -> Check:
    """The profile holds its flaws, with those that a hurt eye or ear counts as."""
    made = creature_skill(fighter, block, skill)
    if skill is PERCEPTION:
        dull = {
            Sense.HEARING: Modifier("Poor Hearing", profile.tp("poor-hearing")),
            Sense.SIGHT: Modifier("Poor Vision", profile.tp("poor-vision") // 2),
        }
        made = made.plus(*keenness(block, sense), *([dull[sense]] if sense in dull else []))
    if skill is STEALTH:
        made = made.plus(Modifier("Camouflage", camouflage(fighter)))
    return made.plus(*(() if skill.key in block.skills else fighter.patience), *fighter.health.penalties)


def own_attributes(fighter: Fighter, block: Block, keys: Sequence[str], *, toxin: bool) -> Check:
    health = fighter.health
    if "CHA" in keys:
        raise Invalid("A creature has no CHA.", field="attributes")
    present = {"STR": fighter.strength, "RFL": fighter.reflexes, "DEX": fighter.dexterity}
    scores = {**block.attributes, **present, "BOD": health.present_body, "WIL": health.present_will}
    made = Check("+".join(keys), ATTRIBUTE_TNS[len(keys)], tuple(Modifier(key, scores[key]) for key in keys))
    return made.plus(
        Modifier("Fit", int(health.fit and not {"STR", "BOD"}.isdisjoint(keys))),
        *([poison_resistance(block)] if toxin else []),
        *health.hindrances_on(effort(keys, keys, health.main_hand)),
        *health.penalties,
    )


def taught_level(block: Block, skill: refs.Ref) -> int | None:
    return next((level for name, level in block.skills.items() if name in (skill.name, skill.key)), None)


def beyond_it(name: str, block: Block, skill: refs.Ref, *, simple_basic: bool) -> Iterator[Advice]:
    """Of a skill that only people have."""
    if taught_level(block, skill) is not None:
        return
    if not block.has("animal-cognition"):
        yield breach("Creature skills", f"{name} has no Animal Cognition, and cannot try {skill.name}.")
    elif not simple_basic:
        yield breach("Creature skills", f"{skill.name} is not a Simple-Basic skill, so it is beyond {name}.")


def skill_names(block: Block) -> list[str]:
    """The creature skills, and whatever else it was taught."""
    return [*(each.name for each in SKILLS), *(name for name in block.skills if not SKILLS.get(name))]
