import pytest

from characters.conversion.rules.conversion import convert
from characters.conversion.rules.editions import EDITIONS
from characters.conversion.rules.entries import Entry, Part
from tests.characters.conversion.support import converted, line, skills, traits

HUMANOID = "Gunnery/Humanoid/Laser 7, Gunnery/Ballistic/Humanoid 4, Gunnery/Humanoid/Missile 3"


@pytest.mark.parametrize(
    ("edition", "text", "answers", "scores"),
    [
        ("MW1", "BODY 6, LRN 8", {}, {"STR": 4, "BOD": 4, "INT": 5, "EDG": 3}),
        ("MW1", "BODY 2, DEX 12, LRN 11, CHA 7", {}, {"STR": 1, "RFL": 8, "DEX": 8, "INT": 7, "WIL": 4}),
        ("MW1", "BODY 6, DEX 8", {"shift.BODY": "bod", "shift.RFL": "-1"}, {"STR": 3, "BOD": 5, "DEX": 6, "RFL": 4}),
        ("MW1", "CHA 6", {"edge": "CHA"}, {"CHA": 3, "WIL": 4, "EDG": 4}),
        ("MW1", "BODY 3", {"edge": "STR", "shift.BODY": "STR"}, {"STR": 1, "BOD": 1, "EDG": 3}),
        ("MW1", "BODY 15", {}, {"STR": 8}),
        ("MW2", "BLD 6, LRN 4, Extra Edge 2", {}, {"STR": 6, "BOD": 6, "INT": 4, "EDG": 2}),
        ("MW2", "BLD 10", {}, {"STR": 10, "EDG": 1}),
        ("MW2", "ITN 5", {}, {"RFL": 6, "INT": 6, "WIL": 5, "EDG": 1}),
        ("MW2", "ITN 6", {"itn.EDG": "3", "itn.Willpower": "1"}, {"RFL": 4, "WIL": 5, "EDG": 2}),
        ("MW2", "ITN 1", {"itn.RFL": "1", "itn.INT": "2"}, {"RFL": 5, "INT": 4}),
        ("MW2", "REF 7, ITN 2", {}, {"RFL": 8, "INT": 5}),
        ("MW2", "REF 7, ITN 2, Exceptional Attribute (RFL)", {}, {"RFL": 9, "INT": 4}),
        ("MW2", "REF 7, ITN 2, Phenotype: MechWarrior", {}, {"RFL": 9, "DEX": 7}),
        ("MW2", "BLD 9, REF 4, Race: Elemental", {}, {"STR": 9, "BOD": 9, "DEX": 4}),
        ("MW3", "STR 3, DEX 10, RFL 5, Aerospace Phenotype", {}, {"STR": 3, "DEX": 10, "RFL": 5}),
        ("MW3", "Strength 7, Will 2, EDG 0", {}, {"STR": 7, "WIL": 2, "EDG": 1, "BOD": 4}),
    ],
)
def test_attributes(edition, text, answers, scores):
    assert converted(edition, text, answers).scores.items() >= scores.items()


@pytest.mark.parametrize(
    ("edition", "text", "expected"),
    [
        ("MW1", "Family Friend, 2 Useful Contacts", {"Connections": 4}),
        ("MW1", "Informant, Natural Left Handedness", {}),
        ("MW1", "Prominent Contact x6, Family Feud, Family Feud", {"Connections": 10, "Enemy": -4}),
        ("MW1", "Thick Skin, Peripheral Vision", {"Toughness": 3, "Good Vision": 1}),
        ("MW1", "Title: Knight, Title: Baronet", {"Title/Bloodname": 8}),
        ("MW1", "Natural Aptitude (Pistol)", {"Natural Aptitude/Small Arms": 3}),
        ("MW1", "Natural Aptitude, Pilot/Mech 4, Rifle 2", {"Natural Aptitude/Piloting/'Mech": 5}),
        ("MW2", "Wealth 3, Well-Equipped 5", {"Wealth": 6, "Equipped": 8}),
        ("MW2", "Land Grant, Baron, Heir", {"Title/Bloodname": 5, "Property": 5}),
        ("MW2", "Land Grant, Heir", {}),
        ("MW2", "Alternate Identity (Jo) 3, Alternate Identity (Al) 2", {"Alternate ID/Jo": 2}),
        ("MW2", "BLD 9, Exceptional Attribute", {"Exceptional Attribute/STR": 2}),
        ("MW3", "Addiction 2, Madness -4, Greedy", {"Compulsion": -4, "Compulsion/Greedy": -1}),
        ("MW3", "Addiction -3, Madness, Amnesia", {"Compulsion": -5}),
        ("MW3", "Glory 3, Bad Reputation 1, Stigma", {"Reputation": 1}),
        ("MW3", "Wealth 2, Poverty -2", {}),
        ("MW3", "Enemy (Bob) 2, Enemy/Sue -1", {"Enemy/Bob": -2, "Enemy/Sue": -1}),
        ("MW3", "Brave, Combat Sense, Fit, High Endurance", {"Combat Sense": 4, "Fit": 2}),
        ("MW3", "Clumsy, Unlucky -3", {"Unlucky": -3}),
        ("MW3", "Clumsy", {"Unlucky": -2}),
        ("MW3", "Night Blindness, Poor Vision 2", {"Poor Vision": -3}),
        ("MW3", "EI Neural Implant 5, EI Implant", {"Implant/Prosthetic": 2}),
        ("MW3", "Vehicle 4, Owns Vehicle, Lemon", {"Vehicle": 6, "Design Quirk": -2}),
        ("MW3", "SOC 6", {}),
    ],
)
def test_traits(edition, text, expected):
    assert traits(converted(edition, text)) == expected


def test_each_alternate_identity_is_a_trait_of_its_own():
    made = converted("MW2", "Alternate Identity 3, Alternate Identity 5", {"trait.Alternate Identity 2": "Jo"})
    assert [trait.name for trait in made.profile.traits] == ["Alternate ID", "Alternate ID/Jo"]


def test_a_flaw_too_small_to_exist_can_be_left_out():
    assert traits(converted("MW3", "Clumsy", {"minimum.Unlucky": "no"})) == {}


@pytest.mark.parametrize(
    ("text", "shares", "expected"),
    [
        ("SOC 6, Rank 2", {"Trueborn": 2, "Rank": 1, "Wealth": 3}, {"Citizenship/Trueborn": 2, "Rank": 3, "Wealth": 3}),
        ("SOC 6", {"Wealth": 5}, {"Wealth": 3}),
        ("SOC 4", {"Rank": 3, "Vehicle": 3}, {"Rank": 3, "Vehicle": 1}),
        ("SOC 3, Glory 4", {"Reputation": 3, "Citizenship": 1}, {"Reputation": 5}),
    ],
)
def test_soc_buys_standing_within_its_limits(text, shares, expected):
    assert traits(converted("MW3", text, {f"soc.{name}": str(tp) for name, tp in shares.items()})) == expected


@pytest.mark.parametrize(
    ("edition", "levels"),
    [
        ("MW1", [None, 0, 1, 2, 3, 4, 5, 7, 9, 9]),
        ("MW2", [None, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 10, 10]),
        ("MW3", [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10]),
    ],
)
def test_skill_levels(edition, levels):
    assert [skills(converted(edition, f"Running {old}")).get("Running") for old in range(len(levels))] == levels


@pytest.mark.parametrize(
    ("edition", "text", "answers", "expected"),
    [
        ("MW1", "Pistol 2, Rifle 4", {}, {"Small Arms": 3}),
        ("MW1", "Rogue/Bribery 3, Survival (Desert) 1", {}, {"Negotiation": 2, "Survival/Desert": 0}),
        ("MW1", "Medical 2, Tactics 2", {}, {"MedTech/General": 1, "Tactics/Air": 1}),
        (
            "MW1",
            "First Aid 2, Tactics 2",
            {"skill.Medical": "Surgery", "Tactics": "land"},
            {"Surgery/General": 1, "Tactics/Land": 1},
        ),
        ("MW2", "Scrounge 2", {"skill.Scrounge": "Streetwise/Outback"}, {"Streetwise/Outback": 1}),
        ("MW2", "Piloting/Battlesuit 4, Drive/Ground 1", {}, {"Piloting/Battlesuit": 3, "Driving/Ground Vehicle": 0}),
        ("MW3", HUMANOID, {"skill.Gunnery/Humanoid": "Mech"}, {"Gunnery/'Mech": 7}),
        ("MW3", f"{HUMANOID}, Piloting/Quad 2", {}, {"Gunnery/'Mech": 7, "Piloting/'Mech": 2}),
        (
            "MW3",
            "Language German 1, language/GERMAN 2, Comms/HPG 0",
            {},
            {"Language/German": 2, "Communications/HPG": 0},
        ),
        ("MW3", "Academic/Law 2", {"skill.Academics": "Science"}, {"Science/Law": 2}),
        ("MW3", "Unremarkable Appearance, Stealth 1, ECM 3", {}, {"Stealth": 4}),
        ("MW3", "Ki Focus", {}, {"Martial Arts": 0}),
        ("MW3", "Ki Focus, Boxing 9", {}, {"Martial Arts": 9}),
        ("MW3", "Ki Focus, Ki Focus, Boxing 6", {}, {"Martial Arts": 8}),
    ],
)
def test_skills(edition, text, answers, expected):
    assert skills(converted(edition, text, answers)) == expected


@pytest.mark.parametrize(
    ("edition", "text", "answers", "shown"),
    [
        ("MW3", HUMANOID, {"Gunnery/Humanoid": "'Mech", "specialty": "yes"}, "Gunnery/'Mech (Lasers) +6"),
        ("MW3", "Rifles 3, Pistols 1", {"specialty.Small Arms": "yes"}, "Small Arms (Rifles) +2"),
        ("MW3", "Rifles 3", {"specialty.Small Arms": "yes"}, "Small Arms +3"),
        ("MW2", "Blade (Katana) 3", {}, "Melee Weapons (Katana) +2"),
        ("MW2", "Survival/Desert (Water) 3", {}, "Survival/Desert (Water) +2"),
    ],
)
def test_specialties(edition, text, answers, shown):
    assert line(converted(edition, text, answers), text.split(",")[0]).new == (shown,)


@pytest.mark.parametrize(
    ("edition", "text", "xp"),
    [("MW1", "XP 12", 12), ("MW2", "AP 4, SP 10", 6), ("MW2", "SP 11", 3), ("MW3", "SP 9", 0)],
)
def test_unspent_experience(edition, text, xp):
    assert converted(edition, text).newcomer.unspent == xp


@pytest.mark.parametrize(("trait", "xp"), [("Fast Learner", 64), ("Slow Learner", 96), ("Gremlins", 88), ("Fit", 80)])
def test_a_level_is_paid_at_the_characters_own_price(trait, xp):
    (skill,) = converted("MW3", f"{trait}, Gunsmith 3").profile.skills
    assert (skill.level, skill.holding.xp) == (3, xp)


def test_age_is_not_counted_twice():
    made = converted("MW3", "Age 75, STR 5, INT 6, Pistols 3", aging=True)
    assert (made.scores["STR"], made.scores["INT"], skills(made)) == (5, 6, {"Small Arms": 3})


def test_what_a_phenotype_gives_is_not_bought_again():
    (toughness,) = converted("MW2", "Toughness, Elemental").profile.traits
    assert (toughness.tp, toughness.holding.xp) == (3, 0)


def test_a_slip_suggests_the_nearest_name_and_can_be_put_right():
    slip = line(converted("MW1", "Pistl 3"), "Pistl 3")
    assert (slip.outcome, slip.new) == ("unknown", ())
    assert "“Pistol”" in slip.reason
    assert skills(converted("MW1", "Pistl 3", {"meaning.Pistl": "Pistol"})) == {"Small Arms": 2}


def test_a_skill_that_no_table_has_keeps_its_name():
    made = converted("MW2", "Skills: Basket Weaving 3")
    assert (skills(made), line(made, "Basket Weaving 3").outcome) == ({"Interest/Basket Weaving": 2}, "unknown")


@pytest.mark.parametrize(
    ("edition", "text", "house", "advice"),
    [
        ("MW2", "BLD 9", {}, "STR 9 is above the Normal Human limit of 8."),
        ("MW3", "EI Implant, Affiliation: Lyran", {}, "Only a Clan character may keep an EI Neural Implant."),
        ("MW3", "Elemental", {"phenotypes": ["normal-human"]}, "This campaign does not allow Elemental."),
    ],
)
def test_a_broken_rule_gives_advice(edition, text, house, advice):
    assert advice in [each.text for each in converted(edition, text, **house).advice if each.kind == "breach"]


@pytest.mark.parametrize("edition", list(EDITIONS), ids=lambda edition: edition.key)
def test_every_name_in_the_tables_is_recognized_in_any_case(edition):
    for part, listed in ((Part.TRAIT, edition.traits), (Part.SKILL, edition.skills)):
        entries = [Entry(name.upper(), 3, part) for old in listed for name in (old.name, *old.aliases)]
        lines = [each for each in convert(edition, entries, {}).lines if each.on_sheet]
        assert [each.old for each in lines if each.part != part or each.outcome in ("unknown", "unlisted")] == []


def test_a_mech_technician_is_mechanical_unless_the_player_says_otherwise():
    assert skills(converted("MW2", "Technician/BattleMech 3")) == {"Technician/Mechanical": 2}
    chosen = converted("MW2", "Technician/BattleMech 3", {"skill.Technician": "Myomer"})
    assert skills(chosen) == {"Technician/Myomer": 2}
