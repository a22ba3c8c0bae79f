from django.http import QueryDict
from rest_framework import serializers

from characters.sheet.inputs import PrintInput
from core.places.fields import PlaceInput
from core.web import fields
from core.web.inputs import Data, Input
from creatures.bestiary.rules.sieve import ORDERS, Origin
from creatures.blocks.rules.block import Form
from creatures.blocks.rules.book import SIZES, TRAITS
from creatures.mounts.rules.eligibility import Duty


class SieveInput(Input):
    search = fields.Line(required=False, help_text="Words of the name, or of another name for it.")
    size = fields.FromBook(SIZES, required=False)
    habitat = fields.Line(required=False, help_text="Near words count as one, so `tundra` finds the arctic.")
    homeworld = fields.Line(required=False)
    trait = fields.FromBook(TRAITS, required=False)
    form = fields.Option(Form, required=False)
    duty = fields.Option(Duty, required=False, help_text="Those that are eligible for it.")
    origin = fields.Option(Origin, required=False)
    ordering = serializers.ChoiceField([sign + order for order in ORDERS for sign in ("", "-")], required=False)

    @classmethod
    def read_query(cls, query: QueryDict) -> Data:
        """Whatever else the address holds, such as its page, is left alone."""
        return cls.read({name: value for name in cls().get_fields() if (value := query.get(name, "").strip())})


class SpeciesQuery(SieveInput):
    campaign = serializers.UUIDField(required=False, help_text="Leaves out other campaigns' own. The book's stay.")


class SpeciesCardsQuery(SpeciesQuery, PrintInput):
    pass


class HomeworldQuery(Input):
    campaign = serializers.UUIDField(source="campaign_id")


class HomeworldInput(HomeworldQuery):
    place = PlaceInput()
