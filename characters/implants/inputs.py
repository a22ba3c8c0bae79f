import re

from rest_framework import serializers

from characters.assets.inputs import EFFECTS_HELP, EFFECTS_LENGTH, Sum, points
from characters.health.rules.wounds import HARM_ROLLS
from characters.implants.rules.neural import Cause
from characters.stats.rules.agreed import IMPLANT, OFFSETTABLE
from characters.stats.rules.book import TRAITS
from characters.stats.rules.implant_book import FEATURES, TYPES
from characters.stats.rules.implants import AIR, TOXIN, Mark
from core.web import fields
from core.web.inputs import Input

MOST_FEATURES = 6


class ImplantOrderInput(Input):
    name = fields.Line(help_text="From `book/implants/`, or any other name along with `tp` and `type`.")
    part = fields.Line(40, required=False, help_text="Tells two of a kind apart, as in “left arm”.")
    features = serializers.ListField(
        child=fields.FromBook(FEATURES),
        max_length=MOST_FEATURES,
        required=False,
        help_text="From `book/implant-features/`: a limb's add-ons, or the modes of a multi-modal implant.",
    )
    marks = serializers.ListField(child=fields.Option(Mark), max_length=len(Mark), required=False)


class ImplantInput(ImplantOrderInput):
    tp = points(IMPLANT)
    type = fields.Option(TYPES, required=False)
    offsets = fields.Option([TRAITS[key].name for key in OFFSETTABLE], required=False)
    effects = fields.Text(EFFECTS_LENGTH, help_text=EFFECTS_HELP)
    buy = serializers.BooleanField(required=False, help_text="Pay the list price in place of XP.")
    price = Sum(required=False, help_text="C-bills paid in place of XP, where the list price does not hold.")
    free = serializers.BooleanField(required=False)


class EnhanceInput(Input):
    feature = fields.FromBook(FEATURES)
    free = serializers.BooleanField(required=False)


class AdjustImplantInput(Input):
    detached = serializers.BooleanField(required=False)
    toxin = fields.Line(12, required=False, help_text=f"A damage code such as 2S/4 or 1S/6D, “{AIR}”, or “none”.")
    scented = serializers.BooleanField(required=False, help_text="Setting it spends a dose of pheromones.")

    def validate_toxin(self, typed: str) -> str:
        code = re.sub(r"\s", "", typed).upper()
        if code.casefold() in ("", "none", AIR):
            return AIR if code.casefold() == AIR else ""
        if not TOXIN.fullmatch(code):
            raise serializers.ValidationError("Give its AP and BD, as in 2S/4, with a D after one that only subdues.")
        return code


class RepairImplantInput(Input):
    price = Sum(required=False)


class FeedbackInput(Input):
    cause = fields.Option(Cause, required=False)
    dice = fields.Dice(["feedback", *HARM_ROLLS])
    margin = fields.Whole(-50, 50, required=False, help_text="For a GM, in place of dice.")
