from core.web import fields
from core.web.inputs import Input


class AdvanceInput(Input):
    to = fields.Day()
    dice = fields.Dice()
