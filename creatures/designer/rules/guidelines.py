"""Where a design strays from the book's guidelines. Most printed creatures do, so none of this is an error."""

from collections.abc import Iterator

from characters.stats.rules import refs
from characters.stats.rules.book import SKILLS as HUMAN_SKILLS
from core.advice import Advice, breach, choice
from core.spelling import listing, number
from creatures.blocks.rules import figures
from creatures.blocks.rules.block import Block, Form, Manner
from creatures.blocks.rules.book import INJURIES, SKILLS
from creatures.designer.rules import plants

USUAL_TOP_SCORES = {"RFL": 20, "DEX": 10, "INT": 10, "WIL": 10, "EDG": 4}
TOOL_USERS_SCORE = 3
TOP_TIERED_LEVEL = 3
SIMPLE_BASIC = "SB"
CM_PER_M = 100


def objections(block: Block) -> list[Advice]:
    nature = plants.objections(block) if block.form is Form.PLANT else _attributes(block)
    return [*_unfinished(block), *_size(block), *nature, *_figures(block), *_traits(block), *_skills(block)]


def slashed(ratings: tuple[int, ...]) -> str:
    return "/".join(map(str, ratings))


def _unfinished(block: Block) -> Iterator[Advice]:
    if block.has("offensive-adaptation") and not figures.adaptation_of(block):
        yield choice("Offensive Adaptation", "Choose its natural weapon, which adds to its attack.")
    if block.has("poisonous") and not block.poison:
        yield choice("Poisonous", "Give its poison a vector, a strength and a duration.")
    if block.has("pack-hunter") and not block.pack:
        yield choice("Pack Hunter", "Say how many make a pack.")
    if block.has("exceptional-attack") and not block.special:
        yield choice("Exceptional Attack", "Say how it attacks.")
    elif (special := block.special) and special.manner in (Manner.STRIKE, Manner.SPRAY) and not special.damage:
        yield choice("Exceptional Attack", f"Give {special.name} its damage.")


def _size(block: Block) -> Iterator[Advice]:
    size, body = block.size, block.attributes["BOD"]
    if body < size.least_bod or (size.most_bod is not None and body > size.most_bod):
        band = f"{size.least_bod} or more" if size.most_bod is None else f"{size.least_bod} to {size.most_bod}"
        band = band if size.most_bod != size.least_bod else str(size.least_bod)
        yield breach("BOD band", f"{size.name} creatures have a BOD of {band}, and this has {body:,}.")
    if block.mass_kg > (most := figures.top_mass(block)):
        yield breach("Mass cap", f"{size.name} with BOD {body:,} weighs at most {number(most)} kg.")
    for what, cm, metres in (("long", block.length_cm, size.length_m), ("high", block.height_cm, size.height_m)):
        if cm and cm > metres * CM_PER_M:
            yield breach("Dimensions", f"{size.name} creatures are at most {number(metres * CM_PER_M)} cm {what}.")


def _attributes(block: Block) -> Iterator[Advice]:
    strength, body = block.attributes["STR"], block.attributes["BOD"]
    if body and not (body <= 2 * strength and strength <= 2 * body):
        yield breach("Strength", f"STR is usually from half to twice the BOD of {body:,}, and is {strength:,}.")
    for key, top in USUAL_TOP_SCORES.items():
        if block.attributes[key] > top:
            yield breach("Attribute limits", f"{key} is hardly ever above {top}, and is {block.attributes[key]:,}.")


def _figures(block: Block) -> Iterator[Advice]:
    top = figures.top_attack(block)
    if block.attack.ap > top.ap or block.attack.bd > top.bd:
        yield breach("Damage cap", f"Its strength, size and weapon allow at most {top}.")
    if top.subduing and block.attack.bd and not block.attack.subduing:
        yield breach("Damage cap", "Without an Offensive Adaptation it deals only fatigue, which a D marks.")
    if _exceeds(block.bar, most := figures.hide(block).bar):
        yield breach("Armor cap", f"{_held(block, 'armor')} the BAR is at most {slashed(most)}.")
    level = block.level("camouflage")
    most = (figures.MOST_CAMOUFLAGE,) * 3 if level == len(figures.CAMOUFLAGE) - 1 else figures.CAMOUFLAGE[level]
    if _exceeds(block.camouflage, most):
        yield breach("Camouflage", f"{_held(block, 'camouflage')} E/I/C is at most {slashed(most)}.")
    if block.has("flight"):
        usual = figures.flight(block).value
        if not usual and not block.speeds.fly:
            yield breach("Flight formula", "It is too heavy for its RFL to fly. Set its air speed by hand.")
        elif usual != block.speeds.fly:
            yield breach("Flight formula", f"Its RFL, BOD and Flight give an air speed of {usual:,} m.")
    elif block.speeds.fly:
        yield breach("Flight", "It flies without the Flight trait.")


def _exceeds(ratings: tuple[int, ...], limits: tuple[int, ...]) -> bool:
    return any(rating > limit for rating, limit in zip(ratings, limits, strict=True))


def _held(block: Block, key: str) -> str:
    return f"With {key.title()} {block.level(key)}" if block.has(key) else f"Without the {key.title()} trait"


def _traits(block: Block) -> Iterator[Advice]:
    if block.has("tool-user") and min(block.attributes["INT"], block.attributes["DEX"]) < TOOL_USERS_SCORE:
        yield breach("Tool User", f"It takes INT and DEX of {TOOL_USERS_SCORE} or more.")
    for trait in block.traits:
        if trait.key in INJURIES:
            yield breach(trait.kind.name, "It comes of one animal's injuries, and is not true of a whole species.")


def _skills(block: Block) -> Iterator[Advice]:
    human = {name: level for name, level in block.skills.items() if not SKILLS.get(name)}
    if not block.has("animal-cognition"):
        if learned := [*human, *(["Animal Language"] if "animal-language" in block.skills else [])]:
            yield breach("Animal Cognition", f"Without it, a creature cannot learn {listing(learned, 'or')}.")
        return
    for name, level in human.items():
        kind = HUMAN_SKILLS[refs.skill(name).key]
        if kind.basic.complexity != SIMPLE_BASIC:
            yield breach("Animal Cognition", f"It opens only Simple-Basic skills, and {name} is not one.")
        if kind.advanced and level > TOP_TIERED_LEVEL:
            yield breach("Animal Cognition", f"{name} is tiered, so it stops at +{TOP_TIERED_LEVEL}.")
        if level > block.attributes["INT"]:
            yield breach("Animal Cognition", f"{name} cannot be above its INT of {block.attributes['INT']}.")
