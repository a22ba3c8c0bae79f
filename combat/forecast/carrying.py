"""What a page takes from one request to the next, so that any worker can go on with a study."""

from dataclasses import astuple, dataclass
from typing import Self

from django.core import signing
from django.http import QueryDict

from combat.encounters.models import Encounter
from combat.forecast.rules.tally import Packed
from combat.forecast.selectors import state_of
from core.errors import Conflict, Invalid

SALT = "forecast"


@dataclass(frozen=True, slots=True)
class Carried:
    state: str  # of the encounter, when the work began
    question: str  # the form's values
    tallies: list[Packed]

    @classmethod
    def read(cls, posted: QueryDict, encounter: Encounter, purpose: str) -> Self:
        """What was sent back, or else a start on the posted form."""
        if "_carried" not in posted:
            question = posted.copy()
            question.pop("csrfmiddlewaretoken", None)
            return cls(state_of(encounter), question.urlencode(), [])
        try:
            return cls(*signing.loads(str(posted["_carried"]), salt=f"{SALT} {purpose}"))
        except signing.BadSignature:
            raise Invalid("These figures cannot be carried on. Start the forecast again.") from None

    def signed(self, purpose: str) -> str:
        return signing.dumps(astuple(self), salt=f"{SALT} {purpose}", compress=True)

    def form(self, **values: object) -> QueryDict:
        form = QueryDict(self.question, mutable=True)
        for name, value in values.items():
            form[name] = str(value)
        return form

    def require_unchanged(self, encounter: Encounter) -> None:
        """Call it after loading the fighters, so that a change cannot slip in between."""
        if state_of(encounter) != self.state:
            raise Conflict("The encounter has changed, and runs from before and after cannot be mixed. Start again.")
