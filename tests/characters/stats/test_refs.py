import pytest

from characters.stats.rules import refs
from core.errors import Invalid


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("SMALL arms", "Small Arms"),
        ("small-arms", "Small Arms"),
        ("Gunnery/’Mech", "Gunnery/'Mech"),
        ("gunnery / `mech", "Gunnery/'Mech"),
        ("Gunnery (Mech)", "Gunnery/'Mech"),
        ("comms/conventional", "Communications/Conventional"),
        ("Acrobatics/Freefall", "Acrobatics/Free-Fall"),
        ("Driving/Ground Vehicles", "Driving/Ground Vehicle"),
        ("MedTech", "MedTech/General"),
        ("language", "Language/Any"),
        ("Interest: Solaris VII Duels", "Interest/Solaris VII Duels"),
        ("Trueborn", "Citizenship/Trueborn"),
        ("natural aptitude/piloting (mech)", "Natural Aptitude/Piloting/'Mech"),
        ("Exceptional Attribute/strength", "Exceptional Attribute/STR"),
        ("willpower", "WIL"),
    ],
)
def test_names_are_forgiving_and_come_back_in_the_books_spelling(typed, name):
    assert refs.anything(typed).name == name


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("Smal Arms", "“Small Arms”"),
        ("Tuffness", "“Toughness”"),
        ("Gunnery/Catapult", "Battlesuit"),
        ("Running/Fast", "no subskills"),
        ("Exceptional Attribute/Luck", "no attribute"),
        ("Art/" + "x" * 101, "at most 100"),
    ],
)
def test_an_unknown_name_says_what_would_fit(typed, hint):
    with pytest.raises(Invalid, match=hint):
        refs.anything(typed)


def test_every_listed_name_finds_itself():
    assert [refs.anything(name).name for name in refs.all_names()] == list(refs.all_names())
