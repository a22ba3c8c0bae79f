from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from characters.homebrew.rules.brewing import book_row
from characters.homebrew.rules.kinds import Kind
from core.access.homebrew import HomebrewEntry
from core.web.outputs import Output, UnusedCellsOutput, homebrew, strings


def _cells(**options: Any) -> serializers.DictField:
    return serializers.DictField(child=serializers.CharField(allow_blank=True), **options)


class HomebrewOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    kind = serializers.CharField()
    key = serializers.CharField(help_text="In the catalogue.")
    name = serializers.CharField()
    banned = serializers.BooleanField()
    archived = serializers.BooleanField()
    cells = serializers.SerializerMethodField(help_text="For an entry of the book, only those that differ.")
    book_cells = serializers.SerializerMethodField(help_text="The book's values of those, or null if it has no entry.")

    def get_cells(self, row: HomebrewEntry) -> dict[str, str]:
        return {key: cell for key, cell in row.cells.items() if key != "name"}

    def get_book_cells(self, row: HomebrewEntry) -> dict[str, str] | None:
        return {key: listed.get(key, "") for key in row.cells} if (listed := book_row(row.brew)) else None


class HomebrewColumnOutput(Output):
    key = serializers.CharField()
    heading = serializers.CharField()
    options = _cells()
    default = serializers.CharField()
    help = serializers.CharField()


class HomebrewKindOutput(Output):
    key = serializers.CharField()
    columns = serializers.SerializerMethodField()

    @extend_schema_field(HomebrewColumnOutput(many=True))
    def get_columns(self, kind: Kind) -> Any:
        return HomebrewColumnOutput(list(kind.columns.values()), many=True).data


class ImportedHomebrewOutput(Output):
    kind = serializers.CharField(source="brew.kind")
    key = serializers.CharField(source="brew.key")
    name = serializers.CharField(source="entry.name")
    homebrew = homebrew(source="entry.homebrew")
    cells = _cells(source="brew.cells")


class HomebrewIntakeOutput(Output):
    format = serializers.CharField(default="Homebrew")
    entries = ImportedHomebrewOutput(many=True, help_text="Those that are new or different.")
    replaced = strings(help_text="The names of the campaign's entries that it overwrites.")
    unchanged = serializers.IntegerField()
    unused = UnusedCellsOutput(many=True)
