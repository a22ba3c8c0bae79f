"""All that a `Fighter` is worked out from, apart from its place in a fight."""

from dataclasses import dataclass, replace
from uuid import UUID

from characters.sheet.rules import Sheet
from characters.suits.rules.suit import Battlesuit
from combat.fighters.rules.beasts import as_creature
from combat.fighters.rules.cockpits import Cockpit
from combat.fighters.rules.fighter import Fighter, from_sheet
from combat.fighters.rules.stance import Stance
from combat.fighters.rules.suits import in_suit
from creatures.blocks.rules.block import Block


@dataclass(frozen=True, slots=True)
class Makings:
    sheet: Sheet
    cockpit: Cockpit | None = None
    suit: Battlesuit | None = None
    block: Block | None = None  # of a creature
    wear: tuple[int, ...] = (0, 0, 0, 0)  # of its natural armor

    def fighter(self, name: str, stance: Stance, combatant_id: UUID | None = None) -> Fighter:
        """Before any status reshapes it."""
        fighter = from_sheet(name, self.sheet, stance, combatant_id)
        if self.cockpit:
            fighter = replace(fighter, cockpit=self.cockpit)
        if self.suit:
            return in_suit(fighter, self.sheet, self.suit)
        return as_creature(fighter, self.block, self.wear) if self.block else fighter
