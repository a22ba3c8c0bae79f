from rest_framework import serializers

from characters.gear.rules.munitions import KINDS
from core.web import fields
from core.web.inputs import Input

MOST_AT_ONCE = 1000


class LoadInput(Input):
    munition = fields.FromBook(KINDS, source="kind", required=False, help_text="By default, the kind that is loaded.")


class RoundsInput(LoadInput):
    reloads = fields.Whole(1, MOST_AT_ONCE, required=False)
    rounds = fields.Whole(1, MOST_AT_ONCE, required=False, help_text="Each costs its share of a reload.")
    free = serializers.BooleanField(required=False)


class SwapInput(Input):
    pack = serializers.UUIDField(source="pack_id", help_text="One of the same character's gear.")


class RechargeInput(Input):
    battery = serializers.UUIDField(source="battery_id", required=False, help_text="Gear with a built-in battery.")
    hours = fields.Whole(1, MOST_AT_ONCE, required=False)


class RunInput(Input):
    hours = fields.Whole(0, MOST_AT_ONCE, required=False)
    minutes = fields.Whole(0, MOST_AT_ONCE, required=False)
    uses = fields.Whole(0, MOST_AT_ONCE, required=False)


class SwitchInput(Input):
    on = serializers.BooleanField()
