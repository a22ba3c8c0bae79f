from campaigns.house_rules.inputs import HouseRulesInput
from core.places.fields import PlaceInput
from core.web import fields
from core.web.inputs import Input


class NewCampaignInput(Input):
    name = fields.Line()
    date = fields.Day(required=False)
    house_rules = HouseRulesInput(required=False)


class EditCampaignInput(NewCampaignInput):
    name = fields.Line(required=False)
    place = PlaceInput("The party's present world.")
