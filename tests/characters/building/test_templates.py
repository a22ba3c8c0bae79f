import pytest

from characters.building.rules.templates import TEMPLATES
from characters.stats.rules.profile import derive
from characters.stats.rules.refs import StatKind
from core.rulebook.house import HouseRules
from tests.characters.support import breaches, sheet_for

XP = {
    "Hot Shot": [3800, 400, 800],
    "Grizzled Veteran": [3800, 700, 500],
    "Chopper Pilot": [3600, 500, 900],
    "Communications Specialist": [3400, 800, 800],
    "Sniper": [3800, 1000, 200],
    "Canine Soldier": [3700, 700, 600],
    "Battle Armor Specialist": [3600, 610, 800],
    "Information Broker": [3500, 600, 900],
    "Martial Artist": [3600, 1100, 300],
}


@pytest.mark.parametrize("template", list(TEMPLATES), ids=lambda template: template.key)
def test_attributes_skills_and_traits_cost_what_the_book_says(template):
    held = template.holdings(HouseRules())
    assert [sum(each.xp for each in held if each.ref.kind is kind) for kind in StatKind] == XP[template.name]


def test_the_hot_shot_moves_as_printed():
    house = HouseRules()
    movement = sheet_for(derive(TEMPLATES["hot-shot"].holdings(house), house)).movement
    assert [movement[gait].value for gait in ("walk", "run", "sprint")] == [10, 20, 40]


@pytest.mark.one_database
def test_every_template_is_legal_but_the_one_printed_ten_over(owner, make):
    made = {name: make(template=name) for name in XP}
    found = {name: (each["xp"]["spent"], breaches(owner, each)) for name, each in made.items()}
    assert found == dict.fromkeys(XP, (5000, [])) | {"Battle Armor Specialist": (5010, ["XP budget"])}
