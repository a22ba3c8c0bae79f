from typing import Any

from rest_framework import serializers

from characters.health.rules.hero import TOP_LEVEL
from combat.fighters.rules.stance import Cover
from combat.forecast.rules.matchups import WhatIf
from combat.forecast.rules.studies import RISKS
from combat.muster.services import MOST_COMBATANTS
from core.web import fields
from core.web.inputs import Data, Input

MOST_RUNS = 20_000
USUAL_RUNS = 1000
USUAL_PERCENT = 10
MOST_WHAT_IFS = 8
HIGHEST_SEED = 2**53 - 1  # that JSON keeps exact everywhere
FURTHEST_M = 10_000


def _enemies(**options: Any) -> fields.Whole:
    return fields.Whole(-MOST_COMBATANTS, MOST_COMBATANTS, **options)


class Circumstances(Input):
    range_m = fields.Whole(0, FURTHEST_M, required=False, help_text="How far apart the sides start.")
    party_cover = fields.Option(Cover, required=False)
    enemy_cover = fields.Option(Cover, required=False)
    hero_mode = fields.Whole(1, TOP_LEVEL, required=False, help_text="For the player characters. 1 is standard play.")


class WhatIfInput(Circumstances):
    enemies = _enemies(required=False, help_text="So many more of the commonest enemy or, below 0, fewer.")

    def validate(self, attrs: Data) -> WhatIf:
        return WhatIf(**attrs)


class MatchupInput(Circumstances):
    party = fields.Line(required=False, help_text="A side. Left out, the one with the most player characters.")
    enemies = _enemies(required=False, help_text="So many more of the commonest enemy or, below 0, fewer.")


class StudyInput(MatchupInput):
    runs = fields.Whole(1, MOST_RUNS, default=USUAL_RUNS)
    seed = fields.Whole(0, HIGHEST_SEED, required=False, help_text="Left out, one is drawn and given in the reply.")


class EncounterForecastInput(StudyInput):
    what_if = serializers.ListSerializer[Any](
        child=WhatIfInput(), required=False, max_length=MOST_WHAT_IFS, help_text="Each is run with the same dice."
    )


class SuggestEnemiesInput(StudyInput):
    enemies = None  # type: ignore[assignment]
    risk = fields.Option(RISKS, default=next(iter(RISKS)))
    percent = fields.Whole(0, 99, default=USUAL_PERCENT, help_text="The highest chance of it that will do.")


class ReplayRunInput(MatchupInput):
    seed = fields.Whole(0, HIGHEST_SEED)
    run = fields.Whole(1, MOST_RUNS, help_text="Its number, such as one of a forecast's `examples`.")


class ChangesInput(Circumstances):
    enemies = serializers.ListField(child=_enemies(), required=False, max_length=2)


class EachChangeInput(StudyInput):
    """The page's form, in which each change is a what-if of its own."""

    other = ChangesInput(required=False)

    def validate(self, attrs: Data) -> Data:
        changes = dict(attrs.pop("other", {}))
        what_ifs = [WhatIf(enemies=more) for more in changes.pop("enemies", ())]
        what_ifs += [WhatIf(**{name: value}) for name, value in changes.items()]
        if not what_ifs:
            raise serializers.ValidationError("Choose at least one change to compare.")
        return attrs | {"what_if": what_ifs}
