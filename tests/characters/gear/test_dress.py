import pytest

from characters.gear.rules import dress
from characters.gear.rules.book import ITEMS
from characters.gear.rules.social_classes import SOCIAL_CLASSES
from core.dice.modifiers import total
from core.rulebook.house import HouseRules
from tests.characters.support import buy, item, profile, url
from tests.support import rules_named


def penalty(occasion, *worn, informal=False, **house):
    looks = dress.looks_of([item(name, equipped=True) for name in worn], HouseRules(house))
    return total(dress.terms(looks, SOCIAL_CLASSES[occasion], informal=informal))


def test_cherie_is_underdressed_among_royalty_and_overdressed_at_a_party():
    assert [penalty(occasion, "Outfit, Nobility") for occasion in ("royal", "nobility", "middle")] == [-1, 0, -2]


def test_an_informal_occasion_only_eases_a_penalty():
    assert [penalty(each, "Outfit, Nobility", informal=True) for each in ("royal", "nobility", "middle")] == [0, 0, -1]


def test_the_underworld_counts_whole_pairs_of_levels():
    assert [penalty("underworld", each.outfit_key) for each in SOCIAL_CLASSES] == [-1, 0, 0, 0, -1, 0]


def test_armor_in_view_is_middle_class_and_spoils_a_finer_outfit():
    assert penalty("royal", "Outfit, Royal", "Flak Vest") == -3
    assert penalty("royal", "Outfit, Royal", "Concealed Flak Vest") == 0


def test_without_an_outfit_the_house_rule_decides():
    assert (penalty("upper"), penalty("upper", everyday_dress="lower")) == (-1, -2)


def test_each_outfit_costs_its_classes_multiple_of_plain_clothes():
    plain = ITEMS["outfit-middle"].cost
    assert [ITEMS[each.outfit_key].cost / plain for each in SOCIAL_CLASSES] == [100, 10, 5, 1, 0.2, 5]


@pytest.mark.parametrize(
    ("occasion", "skills"),
    [("royal", ["Interest/Fashion", "Protocol/Lyran"]), ("lower", ["Interest/Fashion", "Streetwise/Lyran"])],
)
def test_the_skills_that_know_what_to_wear(occasion, skills):
    person = profile({"Protocol/Lyran": 20, "Streetwise/Lyran": 20, "Interest/Fashion": 80, "Interest/Chess": 300})
    assert [skill.name for skill in dress.skills_for(SOCIAL_CLASSES[occasion], person)] == skills


@pytest.mark.parametrize(
    ("name", "served"),
    [
        ("Field Simulation Server", [36, 72, 1080]),
        ("Null-Network Server", [12, 12, 12]),
        ("Pod Command Server", [24, 48, 216]),
        ("Simulator Pod, Basic", [None, None, None]),
    ],
)
def test_practice_servers_link_up_to_their_limit(name, served):
    assert [item(name, quantity=count).units_served for count in (1, 2, 50)] == served


def test_a_dress_check_buys_and_wears_the_outfit_only_on_a_success(gm, owner, fellow, mara):
    old, route = buy(owner, mara, "Outfit, Lower Class", equipped=True), url(mara, "dress/")
    fellow.post(route, (403, 404), occasion="upper")
    owner.post(route, 403, occasion="upper", margin=0)
    failed = owner.post(route, occasion="upper", skill="Climbing", dice={"check": [1, 1]})
    assert (failed["outfit"], rules_named(failed)) == (None, ["Dress"])
    assert {"label": "Upper Class fashion", "value": -1} in failed["rolls"][0]["modifiers"]
    dressed = gm.post(route, occasion="upper", margin=0)
    sheet = owner.sheet(mara)
    assert (sheet["cbills"], [each["id"] for each in sheet["gear"] if each["equipped"]]) == (480, [dressed["outfit"]])
    gm.undo(dressed)
    assert owner.get(f"gear/{old['id']}/")["equipped"]


def test_the_occasion_of_a_call_bears_on_social_checks_alone(gm, owner, campaign, mara):
    term = {"label": "Everyday clothes in Royal company", "value": -3}
    assert term not in owner.post(url(mara, "odds/"), skill="Climbing", occasion="royal")["modifiers"]
    call = gm.post("calls/", campaign=campaign["id"], skill="Negotiation", occasion="royal", informal=True)
    assert call["asks"][0]["occasion"] == "Royal company, informal"
    owner.post(f"calls/{call['id']}/answer/", character=mara["id"], dice={"check": 7})
    assert term in gm.get(f"calls/{call['id']}/")["asks"][0]["answer"]["modifiers"]
