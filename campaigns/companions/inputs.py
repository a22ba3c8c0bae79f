from rest_framework import serializers

from characters.building.inputs import NOTE_LENGTH, NewCharacterInput
from characters.stats.rules.costs import TOP_SKILL_LEVEL
from core.web import fields
from core.web.inputs import Data, Input, own_modifiers
from creatures.animals.rules import dog
from creatures.animals.rules.programs import PROGRAMS
from creatures.blocks.rules.block import GAITS
from creatures.blocks.rules.book import TRAITS

TOP_SCORE = 1000
TOP_FIGURE = 10_000
TOP_TRAIT_LEVEL = max(kind.top_level for kind in TRAITS)


class NewKeeperInput(NewCharacterInput):
    dog = serializers.BooleanField(required=False, help_text="For a Canine Soldier: start with a service dog.")


class NewKeeperForm(NewKeeperInput):
    """The page has one box for the dog, whichever template is then pressed."""

    def validate(self, attrs: Data) -> Data:
        return attrs | {"dog": attrs.get("dog") and getattr(attrs.get("template"), "key", "") == dog.TEMPLATE}


class AnimalMasterInput(Input):
    master = serializers.UUIDField(source="master_id")


class NewAnimalInput(AnimalMasterInput):
    species = serializers.UUIDField(
        source="species_id", required=False, help_text=f"From the bestiary, or {dog.DOG.id} for a service dog."
    )
    combatant = serializers.UUIDField(source="combatant_id", required=False, help_text="To keep one from a fight.")
    name = fields.Line(required=False)


class AnimalAttackInput(Input):
    ap = fields.Whole(0, 99, required=False)
    bd = fields.Whole(0, 999, required=False)


AnimalSpeedsInput = type(
    "AnimalSpeedsInput",
    (Input,),
    {gait: fields.Measure(0, TOP_FIGURE, required=False, allow_null=True) for gait in GAITS},
)


class EditAnimalInput(Input):
    name = fields.Line(required=False)
    notes = fields.Text(NOTE_LENGTH)
    tamable = serializers.BooleanField(required=False)
    wild = serializers.BooleanField(required=False, help_text="Whether taming costs it a point of WIL.")
    attributes = fields.ByName(child=fields.Whole(0, TOP_SCORE), required=False)
    traits = fields.ByName(child=fields.Whole(0, TOP_TRAIT_LEVEL, allow_null=True), required=False)
    skills = fields.ByName(child=fields.Whole(0, TOP_SKILL_LEVEL, allow_null=True), required=False)
    attack = AnimalAttackInput(required=False)
    speeds = AnimalSpeedsInput(required=False)


class AnimalTraitForm(Input):
    trait = fields.FromBook(TRAITS)

    def validate(self, attrs: Data) -> Data:
        return {"traits": {attrs["trait"].key: 1}}


class GraduationInput(Input):
    program = fields.FromBook(PROGRAMS, required=False)


class TransplantInput(Input):
    dice = fields.Dice(["weeks"])


class AnimalDiceInput(Input):
    modifiers = own_modifiers()
    dice = fields.Dice(["check"])


class AnimalRollInput(AnimalDiceInput):
    check = fields.Line(help_text="A skill or an attribute.")


class AnimalCommandInput(AnimalDiceInput):
    order = fields.Line(required=False, help_text="Such as “stay”.")
    handler = serializers.UUIDField(source="handler_id", required=False, help_text="In place of its master.")
