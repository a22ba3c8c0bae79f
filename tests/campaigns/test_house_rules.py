import pytest

from campaigns.house_rules.rules import GROUPS, SETTINGS
from tests.support import errors


def changed(setting):
    """A value other than the default, and the same as a form sends it."""
    match setting.kind:
        case "switch":
            return not setting.default, str(not setting.default).lower()
        case "number":
            value = setting.low if setting.default == setting.high else setting.high
            return value, f"{value:,}"
        case "oneof":
            value = next(option for option in setting.options if option != setting.default)
            return value, value
        case "someof":
            value = [] if setting.default else [next(iter(setting.options))]
            return value, "".join(value)
    caps = {entry.name: 1 for entry in setting.catalogue}
    return caps, setting.spell(caps)


def rules(person, campaign):
    return person.get(f"campaigns/{campaign['id']}/")["house_rules"]


def submit(person, campaign, **typed):
    return person.submit(
        f"/campaigns/{campaign['id']}/edit/", {f"house_rules.{key}": text for key, text in typed.items()}
    )


def test_no_two_settings_share_a_key():
    assert len(SETTINGS) == sum(len(group.settings) for group in GROUPS)


def test_every_setting_is_set_journalled_undone_and_reset(gm, campaign, house):
    values, typed = ({key: changed(setting)[side] for key, setting in SETTINGS.items()} for side in (0, 1))

    receipt = house(**values)
    assert receipt["house_rules"] == values
    undone = gm.undo(receipt)["text"]
    assert [key for key, setting in SETTINGS.items() if setting.name not in undone] == []
    assert rules(gm, campaign) == campaign["house_rules"]

    submit(gm, campaign, **typed)
    assert rules(gm, campaign) == values
    assert house(**dict.fromkeys(SETTINGS))["house_rules"] == campaign["house_rules"]


def test_one_setting_leaves_the_others_as_they_are(campaign, house):
    house(edge_xp=7)

    assert house(infection=True)["house_rules"] == campaign["house_rules"] | {"edge_xp": 7, "infection": True}


def test_a_bad_value_is_refused_by_its_field(gm, campaign):
    bad = {key: setting.high + 1 if setting.kind == "number" else "nonsense" for key, setting in SETTINGS.items()}

    refused = gm.patch(f"campaigns/{campaign['id']}/", 400, house_rules=bad)
    page = submit(gm, campaign, **bad).text

    assert errors(refused).keys() == {f"house_rules.{key}" for key in SETTINGS}
    assert [key for key in SETTINGS if f'data-field="house_rules.{key}"' not in page] == []


def test_the_same_choices_in_another_order_change_nothing(campaign, house):
    usual = campaign["house_rules"]["phenotypes"]

    assert house(phenotypes=[*reversed(usual), usual[0]])["entry"] is None


@pytest.mark.one_database
def test_the_settings_of_another_game_are_listed_only_where_it_is_played(gm, campaign, house):
    def listed():
        found = gm.get(f"book/house-rules/?search=unarmed&campaign={campaign['id']}")
        return [each["key"] for each in found["results"]]

    die = "battlelords_unarmed_die"
    assert die not in [*campaign["house_rules"], *listed()]
    assert house(battlelords=True)["house_rules"][die] == 4
    assert die in listed()


def test_players_read_every_rule_but_change_none(owner, campaign, house):
    house(battlelords=True)
    page = owner.browser.get(f"/campaigns/{campaign['id']}/house-rules/").text

    assert [key for key in SETTINGS if f"rule-{key}" not in page] == []
    assert submit(owner, campaign, edge_xp=1).status_code == 403
    owner.patch(f"campaigns/{campaign['id']}/", 403, house_rules={"edge_xp": 1})
