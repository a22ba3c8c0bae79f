from rest_framework import serializers

from core.files.pdf import PAPERS
from core.web import fields
from core.web.inputs import Input


class BattlelordFileInput(Input):
    file = serializers.FileField(allow_empty_file=True, error_messages={"required": "Choose a file."})


class BattlelordExportInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")


class BattlelordPrintInput(Input):
    paper = fields.Option(PAPERS, required=False)
