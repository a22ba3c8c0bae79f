import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.characters.support import breaches, queue, skill, trait, unspent, url
from tests.support import errors, named, rules_named, stored_rows


@pytest.fixture
def ana(make):
    return make(method="life_modules", affiliation="Federated Suns", sub_affiliation="Crucis March")


@pytest.fixture
def do(owner, ana):
    return lambda verb, status=200, **body: owner.post(f"life-paths/{ana['id']}/{verb}/", status, **body)


def test_a_life_begins_with_the_universal_package_and_the_affiliation(owner, ana):
    sheet = owner.sheet(ana)
    assert (sheet["xp"]["unspent"], sheet["age"], ana["warnings"]) == (5000 - 850 - 150, 16, [])
    assert sheet["xp_sources"]["WIL"] == [
        {"label": "Crucis March", "value": 50},
        {"label": "Universal package", "value": 100},
    ]


@pytest.mark.one_database
def test_an_earlier_stage_changes_without_losing_the_later_ones(owner, ana, do):
    do("take", module="Nobility")
    do("take", module="Military Academy", fields=["Basic Training", "MechWarrior"])
    do("allot", pool="military-academy:free", target="DEX", xp=60)
    owner.patch(f"life-paths/{ana['id']}/", choices={"military-academy/mechwarrior:5": "Jets"})
    tour = do("take", module="Tour of Duty")["modules"][-1]

    path = do("take", module="Farm", stage=1)
    owner.patch(url(ana), affiliation="Draconis Combine")

    sheet = owner.sheet(ana)
    assert tour["name"] == "Tour of Duty: Inner Sphere"
    assert sheet["life_path"] == ["Farm", "Military Academy (Basic Training, MechWarrior)", tour["name"]]
    assert named(path["modules"], "Military Academy")["free"]["placed"] == [{"label": "DEX", "value": 60}]
    assert sheet["xp_sources"]["Technician/Jets"] == [{"label": "MechWarrior field", "value": 30}]
    assert {"Protocol/Combine", "Protocol/FedSuns", "Art/Any"} & sheet["xp_sources"].keys() == {"Protocol/Combine"}
    assert (sheet["age"], sheet["cbills"]) == (21, owner.get(url(ana, "purse/"))["results"][0]["balance"])


@pytest.mark.one_database
def test_clashing_grants_cancel_and_the_builder_says_so(owner, ana, do):
    do("take", module="Trueborn Creche")
    reply = do("take", module="Covert Operations: Terran")
    assert "Fast Learner and Slow Learner cancel each other." in [each["text"] for each in reply["warnings"]]
    assert [each["stage"] for each in do("close")["modules"]] == [0, 1, 4]
    assert not [each for each in owner.sheet(ana)["traits"] if "Learner" in each["name"]]


@pytest.mark.one_database
def test_a_named_enemy_keeps_the_name_and_gathers_later_awards(owner, ana, do):
    do("take", module="Nobility")
    owner.patch(url(ana), choices={"Enemy": "Duke Ricol"})
    do("take", module="Adolescent Warfare")
    assert trait(owner, ana, "Enemy/Duke Ricol")["xp"] == -240


def test_one_click_meets_a_prerequisite(owner, ana, do):
    path = do("take", module="Back Woods", stage=1)
    assert {"text": "Back Woods needs BOD 5.", "remedy": "Raise BOD to 5", "xp": 300} in path["unmet"]
    assert "Back Woods needs STR 4." in [each["text"] for each in do("fix", remedy="Raise BOD to 5")["unmet"]]
    assert owner.sheet(ana)["attributes"]["BOD"]["score"] == 5
    assert do("fix")["unmet"] == []


@pytest.mark.parametrize("archetype", ["Noble", "MechWarrior", "Ship's Officer", "Pirate"])
@pytest.mark.one_database
def test_a_character_is_finished_from_nothing_with_no_breach(owner, make, archetype):
    reply = owner.post(f"life-paths/{make(method='life_modules')['id']}/finish/", archetypes=[archetype])
    assert [each for each in reply["review"] if each["kind"] != "note"] == []
    assert 0 <= reply["xp"]["unspent"] < 60


def test_the_gm_limits_affiliations_and_finishing_keeps_to_the_campaigns_limits(owner, make, ana, house):
    house(affiliations=["draconis-combine"], trait_caps={"Vehicle": 0}, life_events="required")
    assert "Allowed affiliations" in breaches(owner, ana)
    other = make(method="life_modules")
    path = owner.post(f"life-paths/{other['id']}/finish/")
    assert (breaches(owner, other), path["modules"][1]["event"] is None) == ([], False)
    assert owner.sheet(other)["affiliation"].startswith("Draconis Combine")


def test_a_points_only_event_lies_outside_the_budget_also_in_play(gm, owner, mara):
    path = f"life-paths/{mara['id']}/"
    (event,) = owner.post(path + "roll-event/", dice={"event": [2, 2]})["modules"]
    assert (event["event_xp"]["xp"], "Life path" in breaches(owner, mara)) == (-500, True)
    owner.post(path + "allot/", pool="whole-life:event", target="Enemy/The bank")
    gm.post(url(mara, "approve/"))
    xp = owner.sheet(mara)["xp"]
    assert (xp["earned"], xp["spent"], xp["unspent"]) == (4500, 4500, 0)


def test_rolling_again_and_changing_the_path_in_play_wait_for_the_gm(gm, ana, do):
    do("take", module="Blue Collar")
    do("roll-event", module="Blue Collar", dice={"event": 3})
    assert "Life events" in rules_named(do("roll-event", module="Blue Collar", dice={"event": 11}))
    gm.post(url(ana, "approve/"))
    do("take", module="High School")
    assert queue(gm) == ["Ines"]
    do("finish", 409)


@pytest.mark.one_database
def test_what_was_trained_in_play_outlasts_a_change_to_a_closed_path(gm, owner, ana, do):
    do("close")
    gm.post(url(ana, "approve/"))
    gm.post("lessons/", character=ana["id"], skill="Swimming", margin=3)
    gm.post(f"life-paths/{ana['id']}/take/", module="Blue Collar")
    assert skill(owner, ana, "Swimming")["xp"] == 6


@pytest.mark.one_database
def test_a_new_age_in_play_does_not_price_the_path_again(gm, owner, ana, do, house):
    do("take", module="Military Academy", fields=["Basic Training"])
    gm.post(url(ana, "approve/"))
    before = unspent(owner, ana)
    house(field_cost=30)
    gm.patch(url(ana), age=22)
    assert unspent(owner, ana) == before


def test_an_npc_ages_with_their_modules_and_can_be_finished(gm, campaign):
    npc = gm.post("characters/", name="Duke", campaign=campaign["id"], kind="npc", method="life_modules")
    gm.patch(url(npc), age=30)
    gm.post(f"life-paths/{npc['id']}/take/", module="Agitator")
    assert gm.sheet(npc)["age"] == 34
    assert gm.post(f"life-paths/{npc['id']}/finish/", archetypes=["Noble"])["unmet"] == []


@pytest.mark.parametrize(
    ("verb", "body", "field", "words"),
    [
        ("take", {"module": "Nobilty"}, "module", "Nobility"),
        ("take", {"module": "Street"}, "module", "could be"),
        ("take", {"module": "University", "fields": ["MechWarrior"]}, "fields", "does not teach"),
        ("allot", {"pool": "none", "target": "STR"}, "pool", "no pool"),
        ("leave", {"module": "Travel"}, "module", "not among"),
        ("roll-event", {}, "module", "Say which"),
    ],
)
def test_bad_input_names_its_cause_and_saves_nothing(do, verb, body, field, words):
    before = stored_rows()
    assert words in errors(do(verb, 400, **body))[field]
    assert stored_rows() == before


@pytest.mark.one_database
def test_only_the_owner_and_the_gm_see_or_change_a_life(gm, fellow, outsider, ana, mara):
    path = f"life-paths/{ana['id']}/"
    assert gm.get(path + "offered/?stage=1")[-1]["barred"]
    fellow.get(path, 404)
    fellow.post(path + "take/", 403, module="Slave")
    outsider.post(path + "take/", 404, module="Slave")
    assert fellow.browser.get(f"/characters/{ana['id']}/life/").status_code == 404
    gm.post(f"life-paths/{mara['id']}/take/", 409, module="Slave")


STEPS = st.sampled_from(
    [
        *(("take", {"module": name}) for name in ("Slave", "Nobility", "High School", "Travel", "Solaris Insider")),
        ("take", {"module": "University", "fields": ["Manager", "Politician"]}),
        ("leave", {"module": "Travel"}),
        ("roll-event", {"module": "Nobility", "dice": {"event": 2}}),
        ("fill-in", {"module": "Nobility"}),
        ("close", {}),
        ("fix", {}),
        ("finish", {}),
        ("", {"affiliation": "Lyran Alliance", "skills": {"Perception": None}}),
    ]
)


@settings(max_examples=5, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(steps=st.lists(STEPS, min_size=4, max_size=7))
def test_stored_xp_is_conserved_and_undo_restores_every_row(owner, ana, do, steps):
    with transaction.atomic():
        before = stored_rows()
        replies = [do(verb, (200, 400), **body) if verb else owner.patch(url(ana), **body) for verb, body in steps]

        sheet, path = owner.sheet(ana), owner.get(f"life-paths/{ana['id']}/")
        terms = [term for terms in sheet["xp_sources"].values() for term in terms]
        on_no_stat = sum(term["value"] for term in sheet["xp"]["spent_on"][3:])
        assert sum(term["value"] for term in terms) + on_no_stat + sheet["xp"]["unspent"] == sheet["xp"]["earned"]
        assert sheet["age"] == max(16, sum(m["years"] for m in path["modules"] if m["stage"] < 3)) + sum(
            m["years"] for m in path["modules"] if m["stage"] > 2
        )

        for reply in reversed(replies):
            if reply.get("entry"):
                owner.undo(reply)
        assert stored_rows() == before
        transaction.set_rollback(True)
