"""An animal's checks, on the same terms as in a fight."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from characters.sheet.rules import Sheet
from combat.fighters.rules.beast_checks import PERCEPTION, own_attributes, own_skill
from combat.fighters.rules.beasts import as_creature
from combat.fighters.rules.fighter import from_sheet
from combat.fighters.rules.senses import KEEN
from combat.fighters.rules.stance import Stance
from core.dice.checks import Check
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import ATTRIBUTES, SKILLS


@dataclass(frozen=True, slots=True)
class Repertoire:
    learned: tuple[Check, ...]
    others: tuple[Check, ...]  # its attributes, and the skills that it lacks

    @property
    def checks(self) -> tuple[Check, ...]:
        return (*self.learned, *self.others)


def repertoire(block: Block, sheet: Sheet) -> Repertoire:
    """Perception is listed again for each sense that is keener or duller than the rest."""
    fighter = as_creature(from_sheet(block.name, sheet, Stance()), block)

    def skills(*, learned: bool) -> Iterator[Check]:
        for skill in (each for each in SKILLS if (each.key in block.skills) is learned):
            yield (plain := own_skill(fighter, block, sheet.profile, skill, None))
            for sense in KEEN if skill is PERCEPTION else ():
                if (check := own_skill(fighter, block, sheet.profile, skill, sense)) != plain:
                    yield replace(check, label=f"{check.label} by {sense}")

    attributes = (own_attributes(fighter, block, [key], toxin=False) for key in ATTRIBUTES)
    return Repertoire(tuple(skills(learned=True)), (*attributes, *skills(learned=False)))
