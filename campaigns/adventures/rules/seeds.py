"""The Companion's adventure seeds. Titles, sizes, parties and levels are its own. The rest is ours."""

from dataclasses import dataclass
from pathlib import Path

from campaigns.adventures.rules.house import PARTY_TYPE
from characters.building.rules.campaign_types import CAMPAIGN_TYPES, CampaignType, skills_in
from characters.stats.rules.refs import Ref
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"


@dataclass(frozen=True, slots=True)
class Seed:
    key: str
    name: str
    type: CampaignType
    fewest: int
    most: int
    parties: tuple[str, ...]  # empty if any will do
    lowest: int  # the levels that its key skills should have
    highest: int
    skills: tuple[Ref, ...]
    cast: tuple[str, ...]  # stock NPCs, as a GM would type them
    hook: str  # gives nothing away, so it can be read out
    twists: tuple[str, ...]

    @property
    def size(self) -> str:
        return "one character" if self.most == 1 else f"{self.fewest} to {self.most} characters"

    @property
    def party_names(self) -> list[str]:
        return [PARTY_TYPE.spell(key) for key in self.parties]

    @property
    def notes(self) -> str:
        """In Markdown, for a GM to start from."""
        twists = "\n".join(f"- {twist}" for twist in self.twists)
        return f"## Twists\n\n{twists}\n\n## Opposition\n\n{self.type.opposition}"


def _seed(row: Row) -> Seed:
    return Seed(
        key=row["key"],
        name=row["name"],
        type=CAMPAIGN_TYPES[row["type"]],
        fewest=row.integer("fewest"),
        most=row.integer("most"),
        parties=row.split("parties"),
        lowest=row.integer("lowest"),
        highest=row.integer("highest"),
        skills=skills_in(row),
        cast=row.split("cast"),
        hook=row["hook"],
        twists=row.split("twists", "|"),
    )


SEEDS = Catalogue("adventure seed", read_table(DATA / "seeds.csv", _seed))
