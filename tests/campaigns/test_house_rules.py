import pytest

from campaigns.house_rules.rules import GROUPS, SETTINGS
from tests.support import errors

every_setting = pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)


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
            return [], ""
    caps = {entry.name: 1 for entry in setting.catalogue}
    return caps, setting.spell(caps)


def rules(person, campaign):
    return person.get(f"campaigns/{campaign['id']}/")["house_rules"]


def submit(person, campaign, key, typed):
    return person.submit(f"/campaigns/{campaign['id']}/edit/", {f"house_rules.{key}": typed})


def test_no_two_settings_share_a_key():
    assert len(SETTINGS) == sum(len(group.settings) for group in GROUPS)


@every_setting
def test_a_setting_is_set_journalled_undone_and_reset(gm, campaign, house, setting):
    value, typed = changed(setting)

    receipt = house(**{setting.key: value})
    assert receipt["house_rules"] == campaign["house_rules"] | {setting.key: value}
    assert setting.name in gm.undo(receipt)["text"]
    assert rules(gm, campaign) == campaign["house_rules"]

    submit(gm, campaign, setting.key, typed)
    assert rules(gm, campaign) == receipt["house_rules"]
    assert house(**{setting.key: None})["house_rules"] == campaign["house_rules"]


def test_a_bad_value_is_refused_by_its_field(gm, campaign):
    for key, setting in SETTINGS.items():
        bad = setting.high + 1 if setting.kind == "number" else "nonsense"

        refused = gm.patch(f"campaigns/{campaign['id']}/", 400, house_rules={key: bad})

        assert errors(refused).keys() == {f"house_rules.{key}"}
        assert f'data-field="house_rules.{key}"' in submit(gm, campaign, key, bad).text


def test_the_same_choices_in_another_order_change_nothing(campaign, house):
    usual = campaign["house_rules"]["phenotypes"]

    assert house(phenotypes=[*reversed(usual), usual[0]])["entry"] is None


def test_players_read_every_rule_but_change_none(owner, campaign):
    page = owner.browser.get(f"/campaigns/{campaign['id']}/house-rules/").text

    assert [key for key in SETTINGS if f"rule-{key}" not in page] == []
    assert submit(owner, campaign, "edge_xp", 1).status_code == 403
    owner.patch(f"campaigns/{campaign['id']}/", 403, house_rules={"edge_xp": 1})
