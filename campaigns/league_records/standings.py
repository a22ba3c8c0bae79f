"""A campaign's standings, from the missions that are over. Until then their Victory Points are secret."""

from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from campaigns.league_records.rules.ranking import Game, Standing, ranked
from campaigns.missions import selectors as missions
from campaigns.missions.models import Mission
from campaigns.trinaries.models import Trinary
from campaigns.trinaries.selectors import TRINARIES
from core.charts import Chart, Ink, Series

MOST_CHARTED = len(Ink)


@dataclass(frozen=True)
class Standings:
    missions: list[Mission]
    forces: list[Standing[Trinary]]
    latest: Mission | None

    @property
    def under_way(self) -> Mission | None:
        return self.latest if self.latest and not self.latest.over else None

    @property
    def chooser(self) -> Trinary | None:
        """Who picks the next mission. With none under way and nobody here, the GM does."""
        return self.latest.chooser if self.latest and self.latest.over else None

    @property
    def charted(self) -> list[Standing[Trinary]]:
        return self.forces[:MOST_CHARTED]

    @property
    def chart(self) -> Chart:
        labels = ["Start", *(f"No. {mission.number}" for mission in self.missions)]
        return Chart("Victory Points", labels, [Series(each.force.name, each.running) for each in self.charted])


def standings_of(campaign_id: UUID) -> Standings:
    games: dict[Mission, dict[UUID, Game]] = defaultdict(dict)
    for result in missions.results(campaign_id):
        match = result.match
        for seat in match.seats.all():
            won = seat.trinary_id == match.winner_id
            games[match.mission][seat.trinary_id] = Game(won, result.victory_points if won else 0)
    forces = TRINARIES.filter(campaign=campaign_id, archived=False)
    table = ranked({force: [night.get(force.pk) for night in games.values()] for force in forces})
    return Standings(list(games), table, missions.latest_mission(campaign_id))
