from collections.abc import Sequence
from uuid import UUID

from campaigns.missions.models import Achievement, Match, MatchResult
from campaigns.missions.services.steps import at_table, end_if_played
from campaigns.trinaries import warchest
from campaigns.trinaries.rules.house import OPEN_WARCHESTS
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.reports import Report
from core.ledger.models import Category
from core.outcome import Done
from core.users.models import User


def record(*, actor: User, match_id: UUID, objectives: Sequence[UUID] = (), margin: int = 0) -> Done[Match]:
    """As GM, record the objectives met. This pays the rewards and Logistics bonuses, and counts the game for all."""
    with at_table(actor, match_id, Right.RUN) as (change, table):
        match, mission = table.match, table.match.mission
        if table.stage != "battle":
            raise Conflict("The bidding is not over yet.")
        met = [aim for aim in mission.track.aims if aim.pk in objectives]
        if len(met) < len(set(objectives)):
            raise Invalid(f"One of these is not an objective of {mission.track}.", field="objectives")
        if match.winner is None and (met or margin):
            raise Invalid("Everyone conceded, so no battle was fought.")
        reward, score = sum(aim.reward for aim in met), sum(aim.victory_points for aim in met)
        result = change.create(MatchResult(match=match, victory_points=score, reward=reward, margin=margin))
        change.create_all(
            [
                Achievement(
                    result=result,
                    number=aim.number,
                    name=aim.name,
                    reward=aim.reward,
                    victory_points=aim.victory_points,
                )
                for aim in met
            ]
        )
        lines = []
        for seat in table.seats:
            force, bonus = seat.trinary, table.bonus(seat)
            items = [(aim.reward, aim.name, Category.CONTRACT) for aim in met if force == match.winner]
            items.append((bonus.points, bonus.why, Category.INCOME))
            warchest.post(change, force, [(points, f"{mission}: {why}", kind) for points, why, kind in items])
            change.update(seat, logistics=bonus.points)
            change.update(force, games=force.games + 1)
            lines += [f"{force}: {why}, {points} WCP" for points, why, _ in items]
        text = f"The result of {match} is in{end_if_played(change, mission.pk)}"
        shown = tuple(lines) if change.house[OPEN_WARCHESTS] else ()
        change.describe(Report(text, lines=(*lines, f"{score} VP")), public=Report(text, lines=shown))
    return change.done(match)
