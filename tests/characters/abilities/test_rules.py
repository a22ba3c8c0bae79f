from dataclasses import replace

import pytest

from characters.abilities.rules.book import PILOT_ABILITIES, Held
from characters.abilities.rules.pilot import Pilot
from characters.abilities.rules.prerequisites import prerequisites
from characters.abilities.rules.total_warfare import CREW_HITS, ratings
from characters.health.rules.blows import land
from characters.stats.rules.costs import SKILL_XP
from core.dice.roller import Roller
from tests.characters.support import item, profile, sheet_for


def held(name):
    name, _, subject = name.partition(": ")
    return Held(PILOT_ABILITIES.find(name), subject)


def pilot(levels=None, *names, xp=None, **house):
    skills = {name: SKILL_XP[level] for name, level in (levels or {}).items()}
    return Pilot(profile(skills | (xp or {}), **house), tuple(map(held, names)))


def unmet(who, name):
    return [each.text for each in prerequisites(held(name), who.profile, who.held) if not each.met]


def test_the_book_has_the_companions_32_and_the_cores_21():
    assert len(PILOT_ABILITIES) == 53
    assert sum(kind.xp or 0 for kind in PILOT_ABILITIES) == 3570
    named = {key for kind in PILOT_ABILITIES for key in (*kind.abilities, *kind.excludes)}
    assert named <= {kind.key for kind in PILOT_ABILITIES}


@pytest.mark.parametrize(
    ("levels", "pairs"),
    [
        ({"Gunnery/'Mech": 4, "Piloting/'Mech": 3}, {"BattleMech": "4/5"}),
        ({"Gunnery/Aerospace": 10, "Piloting/Aerospace": 8}, {"Aerospace fighter": "0/0"}),
        ({"Small Arms": 3, "Artillery": 2}, {"Infantry": "4", "Artillery": "6"}),
        ({"Gunnery/Ground Vehicle": 2}, {"Ground vehicle": "6/–"}),
        ({"Driving/Rail Vehicle": 0}, {"Rail vehicle": "–/8"}),
        ({"Perception": 5}, {}),
    ],
)
def test_a_rating_is_the_target_number_less_the_level(levels, pairs):
    nimble = pilot(levels, xp={"DEX": 700, "RFL": 700})
    assert {each.unit.name: each.pair for each in ratings(nimble.profile)} == pairs


def test_a_field_aptitude_improves_the_rating():
    (rating,) = ratings(profile({"Gunnery/'Mech": 120, "Piloting/'Mech": 80}, phenotype="mechwarrior"))
    assert rating.pair == "3/4"
    assert [term.label for term in rating.gunnery.terms] == ["Gunnery/'Mech TN", "Field Aptitude", "Level 4"]


@pytest.mark.parametrize(
    ("skill", "level", "opened"),
    [
        *(("Gunnery/Turret", level, [n, 0, 0]) for level, n in ((4, 0), (5, 1), (6, 1), (7, 2), (9, 2), (10, 3))),
        ("Driving/Sea Vehicle", 7, [0, 2, 0]),
        *(("Leadership", level, [0, 0, n]) for level, n in ((2, 0), (3, 1), (5, 2), (7, 2), (8, 3), (10, 3))),
    ],
)
def test_places_open_with_the_class_skill(skill, level, opened):
    assert [places.opened for places in pilot({skill: level}).seating.classes] == opened


@pytest.mark.parametrize(
    ("levels", "names", "left_out"),
    [
        ({"Gunnery/'Mech": 5, "Piloting/'Mech": 5}, ["Demoralizer", "Sniper"], []),
        ({"Gunnery/'Mech": 5, "Piloting/'Mech": 5}, ["Demoralizer", "Sniper", "Dodge"], ["Demoralizer"]),
        ({"Leadership": 8}, ["Demoralizer", "Foot Cavalry"], ["Demoralizer"]),
        ({"Gunnery/'Mech": 10}, ["Sniper", "Marksman", "Fist Fire", "Sharpshooter"], ["Sharpshooter"]),
        ({"Artillery": 5, "Sensor Operations": 5}, ["Oblique Artilleryman"], ["Oblique Artilleryman"]),
    ],
)
def test_each_ability_needs_a_place(levels, names, left_out):
    assert [each.name for each in pilot(levels, *names).seating.left_out] == left_out


@pytest.mark.parametrize(
    ("who", "name", "lacking"),
    [
        (pilot(), "Cluster Hitter", ["DEX 6", "Gunnery/Any +5", "Marksman"]),
        (pilot({"Gunnery/Turret": 5}, "Marksman", xp={"DEX": 600}), "Cluster Hitter", []),
        (
            pilot({"Piloting/ProtoMech": 6}, "Natural Grace", xp={"DEX": 600, "RFL": 600}),
            "Hopper",
            ["Piloting/'Mech +6"],
        ),
        (pilot({"Gunnery/'Mech": 5}, "Weapon Specialist: LRM 20", xp={"DEX": 600}), "Sandblaster", []),
        (
            pilot({"Gunnery/'Mech": 5}, "Weapon Specialist: PPC", xp={"DEX": 600}),
            "Sandblaster",
            ["Weapon Specialist with a cluster weapon"],
        ),
        (pilot({"Interest/BattleMechs": 4, "Perception": 5}, xp={"INT": 600}), "Human TRO: 'Mech", ["Fast Learner"]),
        (
            pilot({"Survival/Desert": 5}, xp={"INT": 500, "WIL": 500, "Thick-Skinned": 100}),
            "Environmental Specialist: Arctic",
            ["Survival/Arctic +5"],
        ),
        (
            pilot({"Perception": 4, "Piloting/Battlesuit": 5, "Survival/Forest": 4}, xp={"DEX": 500, "RFL": 500}),
            "Forest Ranger",
            [],
        ),
        (pilot({"Gunnery/'Mech": 5}), "Weapon Specialist: PPC", ["Gunnery specialty in that weapon"]),
        (pilot(), "Range Master", ["Sniper"]),
    ],
)
def test_prerequisites(who, name, lacking):
    assert unmet(who, name) == lacking


@pytest.mark.parametrize(
    ("who", "name", "xp"),
    [
        (pilot(), "Oblique Artilleryman", 100),
        (pilot({}, "Oblique Marksman"), "Oblique Artilleryman", 50),
        (pilot({"Piloting/'Mech": 6}), "Zweihander", 100),
        (replace(pilot({"Piloting/'Mech": 6}), clan=True), "Zweihander", 120),
        (replace(pilot({"Piloting/ProtoMech": 6}), clan=True), "Swordsman", 100),
        (pilot(ability_prices={"Sniper": 200}), "Sniper", 200),
    ],
)
def test_prices(who, name, xp):
    assert who.price(held(name).kind).value == xp


def test_abilities_that_exclude_each_other_may_both_be_held():
    (advice,) = [each for each in pilot({}, "Zweihander", "Slugger").review() if each.rule == "Ability exclusions"]
    assert (advice.kind, advice.text) == ("note", "Slugger and Zweihander cannot be used together.")


@pytest.mark.parametrize(
    ("hit", "bare", "in_flak"),
    [
        ("pilot-hit", 3, 0),
        ("fall", 3, 3),
        ("ammunition-explosion", 4, 4),
        ("commander-hit", 4, 4),
        ("crew-stunned", 5, 5),
    ],
)
def test_armor_stops_only_some_crew_hits(hit, bare, in_flak):
    bodies = (sheet_for(profile(), item("Flak Jacket", equipped=worn)).body for worn in (False, True))
    assert [land(CREW_HITS[hit].blow, body, Roller()).why.value for body in bodies] == [bare, in_flak]
