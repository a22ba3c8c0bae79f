from characters.stats.rules.costs import TOP_SKILL_LEVEL
from characters.suits.rules.patterns import PATTERNS
from core.web import fields
from core.web.inputs import Input


class IssueSuitInput(Input):
    pattern = fields.FromBook(PATTERNS, help_text="A ready-made suit.")
    training = fields.Whole(
        0,
        TOP_SKILL_LEVEL,
        required=False,
        help_text="A level in Piloting and Gunnery/Battlesuit, for an NPC who has none.",
    )
