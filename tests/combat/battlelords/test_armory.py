import pytest

from combat.battlelords.armory import inputs, outputs
from combat.battlelords.armory.racks import ARMOR, MATRICES, WEAPONS
from tests.support import errors, named

LISTED = "battlelords/armory/weapons/"


@pytest.fixture
def game(campaign, house):
    house(battlelords=True)
    return f"battlelords/campaigns/{campaign['id']}/"


def test_the_primers_entries_have_its_figures():
    gun, sword, helmet = (
        entry.figures for entry in (WEAPONS.primer.find("savage b"), WEAPONS.primer["sword"], ARMOR.primer["akmh"])
    )

    assert [gun[f"bracket_{number}"] for number in range(1, 9)] == [75, 73, 70, 60, 55, 25, -20, None]
    assert [sword[each] for each in ("parry", "rate_of_fire", "period", "integrity_reduction")] == [45, 1, 3, 3]
    assert [helmet[each] for each in ("threshold", "head_integrity", "head_absorption", "cold")] == [7, 8, 6, 55]


@pytest.mark.parametrize(
    ("rack", "takes", "gives"),
    [
        (WEAPONS, inputs.WeaponFiguresInput, outputs.WeaponFiguresOutput),
        (ARMOR, inputs.ArmorFiguresInput, outputs.ArmorFiguresOutput),
        (MATRICES, inputs.MatrixFiguresInput, outputs.MatrixFiguresOutput),
    ],
)
def test_every_column_survives_being_written_out_and_read_in(rack, takes, gives):
    for entry in rack.primer:
        assert takes.read(gives(entry.figures).data) == {each: entry.figures[each] for each in ("name", *rack.columns)}


def test_a_gm_copies_edits_deletes_and_restores_and_players_read(gm, owner, outsider, campaign, game):
    copy = gm.post(LISTED, campaign=campaign["id"], copy_of="savage b", name="Savage-C", damage="3 D4")
    path = f"{LISTED}{copy['id']}/"
    assert (copy["bracket_7"], copy["damage"]) == (-20, "3d4")

    gm.undo(gm.patch(path, bracket_7=None))
    assert named(owner.get(f"{game}armory/")["weapons"], "Savage-C")["bracket_7"] == -20
    owner.patch(path, 403, damage="9d9")
    owner.post(LISTED, 403, campaign=campaign["id"], copy_of="Sword", name="Mine")
    outsider.get(path, 404)

    gm.delete(path)
    assert [each.get(f"{LISTED}?archived=true")["count"] for each in (gm, owner)] == [1, 0]
    namesake = gm.post(LISTED, campaign=campaign["id"], copy_of="Sword", name="savage c")
    assert "already has" in errors(gm.post(f"{path}restore/", 400))["name"]
    gm.undo(namesake)
    gm.post(f"{path}restore/")
    assert owner.get(LISTED)["count"] == 1


def test_a_correction_stands_in_for_the_primers_entry_until_it_is_deleted(gm, campaign, game):
    def suits():
        return [(each["name"], each["threshold"], each["origin"]) for each in gm.get(f"{game}armory/")["armor"]]

    armor, body = "battlelords/armory/armor/", {"campaign": campaign["id"], "corrects": "akm"}
    fix = gm.post(armor, **body, threshold=4)

    assert suits() == [("AKM", 4, "corrected"), ("AKMH", 7, "primer")]
    assert "already corrected" in errors(gm.post(armor, 400, **body))["name"]
    assert "keeps the primer's name" in errors(gm.patch(f"{armor}{fix['id']}/", 400, name="Other"))["name"]
    gm.delete(f"{armor}{fix['id']}/")
    assert suits()[0] == ("AKM", 3, "primer")


def test_an_unusable_entry_is_refused_at_its_field(gm, campaign, game):
    for body, field in [
        ({"name": "Gun", "bracket_1": 50}, "damage"),
        ({"name": "Gun", "bracket_1": 50, "damage": "lots"}, "damage"),
        ({"name": "Gun", "damage": "d6"}, "bracket_1"),
        ({"name": "SWORD", "copy_of": "Sword"}, "name"),
        ({"copy_of": "Sword"}, "name"),
        ({"name": "Axe", "copy_of": "Swrod"}, "copy_of"),
    ]:
        assert errors(gm.post(LISTED, 400, campaign=campaign["id"], **body)).keys() == {field}


def test_a_chart_is_edited_reset_and_undone(gm, owner, game):
    def chart():
        return named(owner.get(f"{game}charts/")["charts"], "Hit location")

    starter, lines = chart(), [{"low": 1, "high": 100, "key": "head"}]
    owner.patch(f"{game}charts/", 403, chart="hit-location", lines=lines)
    assert "lines.1.low" in errors(gm.patch(f"{game}charts/", 400, chart="hit-location", lines=[*lines, {"low": 0}]))
    edit = gm.patch(f"{game}charts/", chart="Hit location", lines=lines)
    assert (chart()["edited"], len(chart()["lines"])) == (True, 1)

    reset = gm.post(f"{game}reset-chart/", chart="hit-location")
    assert chart() == starter
    gm.undo(reset)
    assert chart()["lines"] == edit["lines"]
    gm.undo(edit)
    assert chart() == starter


def test_the_chart_form_drops_emptied_lines_and_names_a_gap(gm, campaign, game):
    url = f"/campaigns/{campaign['id']}/battlelords/charts/edit/"
    form = {"chart": "hit-location", "lines.0.low": "", "lines.0.key": "head"}
    form |= {"lines.1.low": "11", "lines.1.high": "100", "lines.1.key": "chest"}

    assert 'data-field="lines.1.low"' in gm.submit(url, form).text
    assert gm.submit(url, form | {"lines.1.low": "1"}).status_code == 204


@pytest.mark.one_database
def test_with_the_switch_off_nothing_shows_and_nothing_is_lost(gm, campaign, house, game):
    root = f"/campaigns/{campaign['id']}/"
    axe = gm.post(LISTED, campaign=campaign["id"], copy_of="Sword", name="Axe")

    def shown():
        return [
            "Axe" in gm.browser.get(f"{root}battlelords/armory/?_rack=weapon&_edit={axe['id']}").text,
            "House values" in gm.browser.get(f"{root}battlelords/charts/?_edit=modifiers").text,
            "Burst penalty" in gm.browser.get(f"{root}house-rules/").text,
            gm.call("GET", f"book/tables/battlelords-brackets/?campaign={campaign['id']}").status_code == 200,
            gm.call("GET", f"{LISTED}{axe['id']}/").status_code == 200,
            gm.get(LISTED)["count"] == 1,
        ]

    house(battlelords=False)
    assert not any(shown())
    gm.patch(f"{LISTED}{axe['id']}/", 409, parry=1)
    gm.post(f"{game}reset-chart/", 409, chart="modifiers")
    house(battlelords=True)
    assert all(shown())
