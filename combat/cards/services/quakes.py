from combat.cards.aims import Aim
from core.dice.checks import Result
from core.dice.roller import Roller
from core.journal.change import Change


def quake(change: Change, aim: Aim, roller: Roller, margin: int | None) -> tuple[list[Result], list[str]]:
    results = [check.roll(roller, "upright", explodes=False) for check in aim.footings if margin is None]
    upright = [result.success for result in results] if margin is None else [margin >= 0] * len(aim.shaken)
    fallen = [piece for piece, stays in zip(aim.shaken, upright, strict=True) if not stays]
    change.update_all((piece.participant, {"prone": True}) for piece in fallen)
    return results, [f"{piece} falls." for piece in fallen]
