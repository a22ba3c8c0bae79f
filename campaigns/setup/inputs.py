from campaigns.house_rules.inputs import HouseRulesInput
from core.web import fields
from core.web.inputs import Input


class EditCampaignInput(Input):
    name = fields.Line(required=False)
    date = fields.Day(required=False)
    house_rules = HouseRulesInput(required=False)


class NewCampaignInput(EditCampaignInput):
    name = fields.Line()
