from urllib.parse import urlencode

import pytest

from tests.combat.fights import ENDURED

MARKUP = "<i>x</i>{0}"


def open_panel(user, fight, actor, **choices):
    moment = user.browser.get(f"/{fight.path}").context["panel"].moment
    return user.browser.get(f"/{fight.path}?{urlencode({'_moment': moment, 'actor': actor['id'], **choices})}")


@pytest.mark.one_database
def test_typed_range_and_cover_hold_until_the_target_changes(owner, fight, hero, foe, guards, place):
    place((hero, 0, 0), (foe, 18, 0))
    place((guards[0], 0, 30), cover="heavy")
    typed = {"_for": foe["id"], "range_m": 3, "cover": "light"}
    shots = [
        open_panel(owner, fight, hero, target=each["id"], **typed).context["panel"].aimed.attack
        for each in (foe, guards[0])
    ]
    assert [(shot.range_m, shot.cover) for shot in shots] == [(3, "light"), (30, "heavy")]


@pytest.mark.one_database
def test_every_form_keeps_names_as_text(gm, fight, hero, foe, guards, rifle, grenade, place):
    for each in (foe, guards[0]):
        fight.edit(each, name=MARKUP + each["name"])
    place((hero, 0, 0), (foe, 9, 0), (guards[0], 9, 2))
    for mode in ("shoot", "snap_shots", "suppress", "aim", "blast"):
        page = open_panel(gm, fight, hero, _mode=mode, weapon=grenade["id"], radius_m=3)
        panel, html = page.context["panel"], page.content.decode()
        assert (panel.mode.action, panel.problems) == (mode, [])
        assert "&lt;i&gt;x" in html
        assert "<i>x" not in html


@pytest.mark.one_database
def test_the_switch_takes_snap_shots_off_the_panel(gm, fight, hero, foe, house):
    house(snap_shots=False)
    assert open_panel(gm, fight, hero, _mode="snap_shots").context["panel"].mode.action == "shoot"


@pytest.mark.one_database
def test_the_form_posts_blanks_for_what_fills_itself_in(gm, fight, hero, foe, guards, grenade):
    form = {"actor": hero["id"], "target": foe["id"], "weapon": grenade["id"], "dice.attack": "6 5"}
    form |= dict.fromkeys(("range_m", "cover", "x_m", "y_m", f"caught.{guards[1]['id']}"), "")
    form |= {f"caught.{guards[0]['id']}": "1,5", **{f"dice.{name}": "6 5" for name in ENDURED}}
    assert gm.submit(f"/{fight.path}act/shoot/", form).status_code == 204
    assert [bool(fight.condition(each)["damage"]) for each in guards] == [True, False, False]
