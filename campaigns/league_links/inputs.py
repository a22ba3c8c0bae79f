from rest_framework import serializers

from campaigns.refits.inputs import ElementConditionsInput
from core.web.inputs import Input


class BattleSourceInput(Input):
    file = serializers.FileField(
        required=False, allow_empty_file=True, help_text="MegaMek's .mul. Left out, the three-dice battle is read."
    )


class BattleReportInput(BattleSourceInput, ElementConditionsInput):
    pass
