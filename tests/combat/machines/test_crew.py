import pytest

from combat.machines.rules.crew import typed_crew
from core.dice.modifiers import Modifier


@pytest.mark.parametrize(
    ("gunnery", "piloting", "grade", "value"),
    [(7, 8, "Green", 1), (5, 6, "Green", 1), (4, 5, "Regular", 0), (3, 4, "Veteran", -1), (0, 0, "Ace", -3)],
)
def test_typed_ratings_give_labelled_terms(gunnery, piloting, grade, value):
    crew = typed_crew("Ace", gunnery, piloting)
    assert crew.gunnery.modifier == Modifier(f"{grade} shooter", value)
    assert crew.piloting.modifier == Modifier(f"{grade} pilot", value)
