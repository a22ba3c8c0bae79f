import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.trinaries.services.avatars import start_replacement
from campaigns.trinaries.services.steps import editing_force
from combat.designs.rules.stock import STOCK
from combat.machines.models import Machine
from tests.campaigns.trinaries.forces import LETTERS, legal_force
from tests.support import errors, rules_named, stored_rows


def test_a_force_from_paper_opens_its_warchest_at_once(owner, campaign):
    force = owner.post("trinaries/", campaign=campaign["id"], name="Striker", clan="Wolf", bv_spent=37000)
    assert force["warchest"] == 620


def test_a_mustered_force_keeps_what_it_did_not_spend(owner, campaign):
    force = legal_force(owner, campaign)
    shown = owner.get(f"trinaries/{force.trinary.pk}/")
    assert (force.problems, shown["bv_spent"], shown["warchest"]) == ([], 34800, 664)


def test_a_gm_who_founds_a_force_turns_the_league_on(gm, campaign):
    page = f"/campaigns/{campaign['id']}/"
    assert f"{page}forces/" not in gm.browser.get(page).text
    gm.post("trinaries/", campaign=campaign["id"], name="Striker", clan="Wolf")
    assert f"{page}forces/" in gm.browser.get(page).text


@pytest.fixture
def url(owner, campaign):
    return f"trinaries/{owner.post('trinaries/', campaign=campaign['id'], name='Striker', clan='Wolf')['id']}/"


def typed(*totals):
    return {f"star_{n}" if n > 1 else "star": total for n, total in enumerate(totals, 1)}


def with_stars(owner, url, *kept):
    owner.post(f"{url}roll/", dice=typed(*kept, 30))
    return [point["id"] for point in owner.post(f"{url}keep/", rolls=kept)["points"]]


def test_the_avatar_is_built_by_priorities_and_abilities(owner, fellow, url):
    owner.patch(f"{url}avatar/", **LETTERS, edge=3)
    avatar = owner.patch(f"{url}avatar/", tactics="F")["avatar"]
    assert (avatar["priorities"]["ability_xp"], avatar["edge"], avatar["initiative"]) == ("C", 1, 0)
    assert "edge" in errors(owner.patch(f"{url}avatar/", 400, edge=2))
    assert "xp" in errors(owner.post(f"{url}buy-ability/", 400, ability="Sharpshooter"))
    assert rules_named(owner.post(f"{url}buy-ability/", ability="Sharpshooter", xp=100)) == ["Ability prerequisites"]
    bought = owner.post(f"{url}buy-ability/", ability="Jumping Jack")
    assert (bought["avatar"]["xp_left"], rules_named(bought)) == (-50, ["Ability XP"])
    dropped = owner.post(f"{url}drop-ability/", ability=bought["avatar"]["abilities"][0]["id"])
    assert dropped["avatar"]["xp_left"] == 50
    fellow.patch(f"{url}avatar/", 403, name="Mine")


def test_a_player_cannot_roll_again_by_undoing(gm, owner, url):
    rolled = owner.post(f"{url}roll/")
    owner.undo(rolled, 403)
    owner.post(f"{url}roll/", 409)
    gm.undo(rolled)
    assert owner.get(url)["rolls"] == []


def test_the_journal_tells_of_a_player_who_starts_over_for_new_rolls(owner, fellow, campaign, url):
    owner.post(f"{url}roll/")
    owner.delete(url)
    second = owner.post("trinaries/", campaign=campaign["id"], name="Again", clan="Wolf")
    owner.post(f"trinaries/{second['id']}/roll/")
    assert "already rolled for Striker" in fellow.browser.get(f"/campaigns/{campaign['id']}/journal/").text


def test_the_fifth_roll_needs_logistics_a_and_spare_fighters_are_rolled_again(owner, url):
    owner.patch(f"{url}avatar/", logistics="A")
    owner.post(f"{url}roll/", dice=typed(23, 27, 10, 11, 12))
    assert "Fighters" in rules_named(owner.post(f"{url}keep/", rolls=[23, 27, 12]))
    force = owner.post(f"{url}reroll-fighters/", keep=23, dice=typed(29, 10, 30))
    assert [roll["total"] for roll in force["rolls"]] == [23, 30, 10, 11, 12]
    assert [point["holds"] for point in force["points"][5:10]] == ["heavy"] + ["assault"] * 4
    assert rules_named(owner.patch(f"{url}avatar/", logistics="B")) == ["Star composition"]


def test_trades_are_made_once_and_taken_back_in_order(owner, url):
    points = with_stars(owner, url, 20, 19, 10)
    owner.post(f"{url}choose/", point=points[4], holds="protomech")
    owner.post(f"{url}trade/", trade="protomechs_40", points=[points[1]])
    owner.post(f"{url}trade/", 400, trade="protomechs_50", points=[points[1]])
    force = owner.post(f"{url}trade/", trade="heavier", points=points[:3])
    assert [point["holds"] for point in force["points"][:5]] == ["light", "light", "assault", "heavy", "protomech"]
    assert force["protomech_tons"] == 40
    owner.post(f"{url}trade/", 409, trade="heavier", points=points[5:8])
    owner.post(f"{url}withdraw-trade/", 409, trade="protomechs_40")
    force = owner.post(f"{url}withdraw-trade/", trade="heavier")
    assert [point["holds"] for point in force["points"][:3]] == ["medium", "medium", "heavy"]


def test_a_design_makes_a_machine_whose_crew_follows_the_league(owner, url):
    points = with_stars(owner, url, 17, 10, 21)
    design = next(each for each in STOCK if each.blueprint.kind == "mech").name
    owner.patch(f"{url}avatar/", **LETTERS, name="Vlad")
    owner.post(f"{url}fill/", 400, point=points[8], design=design)
    owner.post(f"{url}fill/", point=points[0], design=design, battle_value=900)
    force = owner.post(f"{url}fill/", point=points[5], like=points[0])
    first, second = (force["points"][place]["elements"][0] for place in (0, 5))

    def crews():
        machines = [Machine.objects.get(pk=each["machine"]) for each in (first, second)]
        return [(each.crew_name, each.gunnery, each.piloting) for each in machines]

    assert (force["battle_value"], crews()) == (1800, [("Vlad", 1, 3), ("", 4, 4)])
    owner.patch(f"{url}unit/", element=second["id"], post="avatar")
    assert crews() == [("", 4, 4), ("Vlad", 1, 3)]
    owner.delete(url)
    assert not Machine.objects.filter(archived=False).exists()
    owner.post(f"{url}restore/")
    assert [each.player_id for each in Machine.objects.filter(archived=False)] == [owner.user.pk] * 2


def test_one_entry_fills_a_point_and_is_undone_whole(owner, url):
    points = with_stars(owner, url, 8, 10, 21)
    owner.post(f"{url}choose/", point=points[3], holds="protomech")
    owner.post(f"{url}fill/", point=points[2], chassis="Epona", tons=50, battle_value=1000)
    owner.post(f"{url}fill/", point=points[4], chassis="Elemental", battle_value=447)
    owner.post(f"{url}fill/", point=points[3], chassis="Centaur", tons=6, battle_value=100)
    before = stored_rows()
    force = owner.post(f"{url}fill/", point=points[3], number=2, chassis="Roc", tons=7, battle_value=300)
    assert (force["battle_value"], rules_named(force)) == (3147, ["ProtoMech tonnage"])
    owner.undo(force)
    assert stored_rows() == before


def test_an_illegal_force_needs_the_gm_to_muster(gm, owner, fellow, campaign):
    force = legal_force(owner, campaign, mustered=False)
    url = f"trinaries/{force.trinary.pk}/"
    owner.patch(f"{url}unit/", element=force.elements[0].pk, battle_value=5000)
    assert "Battle Value: 38,300 is 300 over" in owner.post(f"{url}muster/", 403)["errors"][0]["detail"]
    assert (gm.post(f"{url}muster/")["warchest"], fellow.get(url)["warchest"]) == (600, None)
    owner.post(f"{url}empty/", 403, point=force.points[0].pk)
    owner.patch(f"{url}avatar/", 403, gunnery="F")
    owner.post("trinaries/", 403, campaign=campaign["id"], name="Paper", clan="Wolf", bv_spent=38001)


def test_a_replacement_avatar_spends_priorities_again_but_cannot_overspend(owner, campaign):
    force = legal_force(owner, campaign)
    with editing_force(owner.user, force.trinary.pk) as (change, force):
        change.update(force.avatar, archived=True, died_at_game=0)
        start_replacement(change, force.trinary, "Marthe")
        change.announce("A new Avatar")
    url = f"trinaries/{force.trinary.pk}/"
    commander = owner.patch(f"{url}avatar/", bloodname="A")["points"][5]["elements"][0]
    assert (commander["gunnery"], commander["piloting"]) == (2, 2)
    owner.post(f"{url}buy-ability/", 403, ability="Jumping Jack")


@pytest.mark.one_database
def test_queries_do_not_grow_with_units_or_forces(gm, owner, campaign, url):
    def queries(page):
        with CaptureQueriesContext(connection) as made:
            assert gm.browser.get(page).status_code == 200
        return len(made)

    listed = f"/campaigns/{campaign['id']}/forces/"
    queries(listed)
    few = [queries(page) for page in (listed, f"/{url}", f"/{url}stars/")]
    full = f"/trinaries/{legal_force(owner, campaign).trinary.pk}/"
    assert [queries(page) for page in (listed, full, f"{full}stars/")] == few
