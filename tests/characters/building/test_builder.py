import pytest

from tests.characters.support import breaches, skill, trait, unspent, url
from tests.support import errors, named, rules_named, stored_rows


def levels(user, character):
    return [(each["name"], each["level"]) for each in user.sheet(character)["skills"]]


def test_points_only_creation_starts_from_an_ordinary_adult(owner, make):
    ines = make(attributes={"dex": 7}, skills={"small arms": 2}, traits={"Wealth": 2, "Enemy/Kai": -1})
    sheet = owner.sheet(ines)
    assert [term["value"] for term in sheet["xp"]["spent_on"]] == [3500, 100, 50]
    assert (sheet["xp"]["unspent"], sheet["cbills"], sheet["skills"][0]["modifier"]) == (1350, 5000, 3)


def test_fine_tuning_swaps_equal_xp_without_a_warning(owner, mara):
    reply = owner.patch(
        url(mara), attributes={"STR": 4}, traits={"Compulsion": -2}, skills={"Small Arms": 3, "Gunnery/Mech": 2}
    )
    assert (reply["xp"]["unspent"], reply["warnings"]) == (0, [])


def test_choices_fill_open_stats_the_strongest_first(owner, make):
    broker = make(template="Information Broker", choices={"Language/Any": "french", "Enemy": "ROM"})
    assert skill(owner, broker, "Language/French")["level"] == 1
    still_open = [each["name"] for each in owner.get(url(broker, "build/"))["open_stats"]]
    assert (still_open.count("Language/Any"), "Enemy" in still_open) == (2, False)


def test_two_open_names_set_two_stats(owner, mara):
    owner.patch(url(mara), skills={"Interest": 3, "Interest/Any": 2})
    assert [level for name, level in levels(owner, mara) if name == "Interest/Any"] == [3, 2]


def test_naming_a_stat_after_another_merges_them_and_keeps_it_secret(owner, mara):
    owner.post("traits/", character=mara["id"], name="Compulsion/Cards", secret=False, note="Poker")
    first = trait(owner, mara, "Compulsion")
    merged = owner.patch(f"traits/{first['id']}/", subject="cards", note="Since school")
    assert (merged["tp"], merged["secret"], merged["note"]) == (-2, True, "Poker\nSince school")
    assert unspent(owner, mara) == 100


def test_a_merge_that_would_leave_nothing_is_refused(owner, make):
    ines = make(traits={"Reputation": 1, "Reputation/Cheat": -1})
    assert "subject" in errors(owner.patch(f"traits/{trait(owner, ines, 'Reputation')['id']}/", 400, subject="Cheat"))


def test_a_field_teaches_the_skills_that_are_missing(owner, mara):
    owner.post("skills/", character=mara["id"], name="clan mechwarrior FIELD")
    assert (unspent(owner, mara), skill(owner, mara, "Gunnery/'Mech")["level"]) == (-32, 3)


@pytest.mark.one_database
def test_dropping_fast_learner_keeps_levels_and_charges_the_difference(owner, mara):
    before = levels(owner, mara)
    owner.patch(url(mara), traits={"Fast Learner": None})
    assert (levels(owner, mara), unspent(owner, mara)) == (before, 200)
    owner.post("traits/", character=mara["id"], name="Fast Learner")
    assert (levels(owner, mara), unspent(owner, mara)) == (before, 0)


def test_levels_set_along_with_a_learner_trait_are_bought_at_its_price(owner, mara):
    owner.patch(url(mara), traits={"Fast Learner": None, "Slow Learner": -3}, skills={"Small Arms": 4})
    assert skill(owner, mara, "Small Arms")["xp"] == 144


@pytest.mark.one_database
def test_learning_to_read_and_forgetting_keeps_every_level(owner, make):
    ines = make(traits={"Illiterate": -1}, skills={"Computers": 2, "Language/English": 3})
    language = skill(owner, ines, "Language/English")
    assert owner.patch(f"skills/{language['id']}/", level=4)["level"] == 4
    assert skill(owner, ines, "Computers")["xp"] == 50
    owner.patch(url(ines), skills={"Language/English": 3})
    assert levels(owner, ines) == [("Computers", 2), ("Language/English", 3)]


def test_clashing_traits_cancel_and_the_builder_says_so(owner, mara):
    before = levels(owner, mara)
    assert rules_named(owner.post("traits/", character=mara["id"], name="Slow Learner")) == ["Opposed traits"]
    assert (trait(owner, mara, "Fast Learner")["tp"], levels(owner, mara)) == (0, before)


@pytest.mark.one_database
def test_a_phenotypes_bonuses_go_with_it(owner, mara):
    for phenotype, strength, toughness in [("Elemental", 5, 1), ("MechWarrior", 3, 0)] * 3:
        owner.patch(url(mara), phenotype=phenotype)
        sheet = owner.sheet(mara)
        names = [each["name"] for each in sheet["traits"]]
        assert (sheet["attributes"]["STR"]["score"], names.count("Toughness")) == (strength, toughness)


def test_starting_money_follows_wealth_both_ways(owner, mara):
    for tp, cbills in ((3, 10_000), (-1, 100), (None, 1000)):
        owner.patch(url(mara), traits={"Wealth": tp})
        assert owner.sheet(mara)["cbills"] == cbills


def test_an_attribute_can_go_to_nothing_and_back(owner, mara):
    assert rules_named(owner.patch(url(mara), attributes={"EDG": 0})) == ["Attribute minimum"]
    assert owner.patch(url(mara), attributes={"EDG": 3})["xp"]["unspent"] == 0


def test_undo_refunds_once(owner, make):
    ines = make()
    bought = owner.post("skills/", character=ines["id"], name="Running")
    owner.undo(bought)
    owner.undo(bought, 409)
    assert (levels(owner, ines), unspent(owner, ines)) == ([], 1800)


def test_age_follows_the_campaigns_date(gm, owner, campaign, mara):
    for day, age in (("3025-02-27", 20), ("3025-02-28", 20), ("3025-03-01", 21)):
        gm.patch(f"campaigns/{campaign['id']}/", date=day)
        assert owner.patch(url(mara), born="29 February 3004")["age"] == age


def test_the_clan_born_start_at_eighteen(make):
    made = [make(affiliation="Invading Clan", **age) for age in ({}, {"age": 21})]
    assert [(each["age"], each["xp"]["earned"]) for each in made] == [(18, 5000), (21, 5300)]


@pytest.mark.parametrize(
    ("values", "rule"),
    [
        ({"attributes": dict.fromkeys(["STR", "BOD", "RFL", "DEX", "INT"], 8)}, "XP budget"),
        ({"attributes": {"STR": 9}}, "Attribute maximum"),
        ({"traits": {"Fast Learner": 2}}, "Trait levels"),
        ({"traits": {"Toughness": 3, "Glass Jaw": -15}}, "Trait levels"),
        ({"traits": {"Natural Aptitude/Martial Arts": 3}}, "Trait levels"),
        ({"traits": {"Property": 1}}, "Property"),
        ({"traits": {"Wealth": 2, "Wealth/Other": -1}}, "Identities"),
        ({"phenotype": "Elemental"}, "Phenotype"),
        ({"phenotype": "Aerospace", "traits": {"Trueborn": 2, "Glass Jaw": -3}}, "Free traits"),
        ({"affiliation": "ComStar", "traits": {"Extra Income": 1}}, "Affiliation"),
        ({"age": 150}, "Seasoning"),
    ],
)
@pytest.mark.one_database
def test_a_breach_is_saved_with_a_warning_that_names_the_rule(make, values, rule):
    assert rules_named(make(**values)) == [rule]


def test_a_flaw_pays_only_for_whole_points(owner, mara):
    assert rules_named(owner.patch(f"traits/{trait(owner, mara, 'Impatient')['id']}/", xp=-199)) == ["Trait levels"]


@pytest.mark.parametrize(
    ("rules", "rule"),
    [
        ({"starting_xp": 3000}, "XP budget"),
        ({"phenotypes": ["elemental"]}, "Allowed phenotypes"),
        ({"attribute_minimum": 4}, "Attribute minimum"),
        ({"max_trait_tp": 2}, "Trait caps"),
        ({"max_negative_tp": 1}, "Trait caps"),
        ({"trait_caps": {"rank": 2}}, "Trait caps"),
        ({"nationalizing": False}, "Nationalizing"),
        ({"max_starting_age": 20}, "Seasoning"),
    ],
)
def test_the_gms_limits_are_checked(owner, make, house, rules, rule):
    ines = make(attributes={"EDG": 3}, traits={"Rank": 3, "Enemy/Kai": -2}, affiliation="Federated Suns")
    assert breaches(owner, ines) == []
    house(**rules)
    assert breaches(owner, ines) == [rule]


def test_bad_input_is_a_field_error_and_changes_nothing(owner, mara):
    cases = {
        "name": {"name": " "},
        "skills.Smal Arms": {"biography": "Lost?", "skills": {"Smal Arms": 1}},
        "skills.Running": {"skills": {"Running": 11}},
        "skills.running": {"skills": {"Running": 1, "running": 2}},
        "attributes.STR": {"attributes": {"STR": "lots"}},
        "attributes.LUCK": {"attributes": {"LUCK": 3}},
        "traits.Glass Jaw": {"traits": {"Glass Jaw": 3}},
        "choices.Survival": {"choices": {"Survival": "Desert"}},
        "choices.terran:1": {"choices": {"terran:1": "STR"}},
        "age": {"age": 0},
        "born": {"born": "3070-01-01"},
        "phenotype": {"phenotype": "Elf"},
        "caste": {"caste": "Merchant"},
        "notes": {"notes": "a" * 20_001},
        "nmae": {"nmae": "Mara"},
    }
    before = stored_rows()
    for field, body in cases.items():
        assert list(errors(owner.patch(url(mara), 400, **body))) == [field]
    assert "born" in errors(owner.patch(url(mara), 400, born="3040-02-30"))
    assert "name" in errors(owner.post("skills/", 400, character=mara["id"], name="Small Arms"))
    assert "tp" in errors(owner.patch(f"traits/{trait(owner, mara, 'Rank')['id']}/", 400, tp=0))
    for xp in (0, -500):
        assert "xp" in errors(owner.patch(f"skills/{skill(owner, mara, 'Perception')['id']}/", 400, xp=xp))
    assert stored_rows() == before


def test_two_tabs_keep_each_others_fields_and_a_stale_one_is_refused(owner, mara):
    read = owner.call("GET", url(mara))
    owner.submit(f"/{url(mara, 'edit/')}", {"biography": "Born on Kathil."})
    owner.submit(f"/{url(mara, 'edit/')}", {"name": "Mara O."})
    assert owner.call("PATCH", url(mara), {"biography": "Old"}, {"If-Match": read["ETag"]}).status_code == 412
    assert named(owner.get("characters/")["results"], "Mara O.")["biography"] == "Born on Kathil."
