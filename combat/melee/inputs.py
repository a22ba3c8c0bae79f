from rest_framework import serializers

from characters.health.rules.wounds import HARM_ROLLS
from combat.personal.inputs import AttackInput
from core.web import fields


class MeleeInput(AttackInput):
    counter = serializers.BooleanField(
        required=False,
        help_text="Whether a defender who outdoes a successful attack strikes back, or only blocks.",
    )
    dice = fields.Dice(["attack", "defence", *HARM_ROLLS])
