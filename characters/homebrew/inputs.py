from rest_framework import serializers

from characters.homebrew.files import PACK
from characters.homebrew.rules.kinds import KINDS
from core.files.spreadsheet_writer import Kind as Spreadsheet
from core.web import fields
from core.web.inputs import Input


class HomebrewEditInput(Input):
    name = fields.Line(required=False)
    cells = fields.ByName(
        child=fields.Text(2000),
        required=False,
        help_text="By the columns that `homebrew/kinds/` lists. An empty one takes the book's value away.",
    )
    banned = serializers.BooleanField(required=False)


class InCampaignInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")


class NewHomebrewInput(InCampaignInput, HomebrewEditInput):
    kind = fields.Option(KINDS)
    name = fields.Line()


class HomebrewFileInput(InCampaignInput):
    file = serializers.FileField(
        allow_empty_file=True, help_text="CSV, XLSX or a pack.", error_messages={"required": "Choose a file."}
    )


class TemplateQuery(Input):
    format = fields.Option(Spreadsheet, required=False)
    kind = fields.Option(KINDS, required=False, help_text="By default all.")


class ExportQuery(InCampaignInput, TemplateQuery):
    format = fields.Option([PACK, *Spreadsheet], required=False)
