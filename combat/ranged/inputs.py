from characters.health.rules.wounds import HARM_ROLLS
from combat.fighters.rules.stance import Cover
from combat.personal.inputs import FARTHEST_M, AttackInput
from core.web import fields


class ShootInput(AttackInput):
    range_m = fields.Measure(0, FARTHEST_M, required=False, help_text="Short range if left out.")
    cover = fields.Option(Cover, required=False)
    aim = fields.Whole(0, 10, required=False, help_text="Turns of Careful Aim.")
    dice = fields.Dice(["attack", *HARM_ROLLS])
