import pytest

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules import edge_saves
from characters.health.rules.blows import Blow
from combat.corrections.rules import softened
from core.dice.modifiers import Modifier, total
from core.dice.roller import Roller
from tests.combat.fighters import fighter
from tests.combat.fights import ENDURED, picked
from tests.support import rules_named, stored_rows


def outcome(faces):
    return edge_saves.outcome_of(fighter(EDG=8).edge_save.roll(Roller({"edge": faces}), "edge"))


@pytest.mark.parametrize(
    ("faces", "becomes"), [(2, "6B/8"), (3, "3B/4"), (4, "3B/4"), (5, "2B/2"), (7, "3B/4"), (8, "2B/2"), (10, None)]
)
def test_the_gunshot_to_the_head(faces, becomes):
    blow = softened(Blow(Damage(3, DamageType.BALLISTIC, 4)), outcome(faces), has_location=True)
    assert (blow and str(blow.damage)) == becomes


def test_the_bonus_is_halved_too_and_with_no_locations_a_move_halves():
    blow = softened(Blow(Damage(3, DamageType.BALLISTIC, 3), (Modifier("Margin", 3),)), outcome(6), has_location=False)
    assert blow.damage.bd + total(blow.bonus) == 3


def save(fight, hero, hit, faces, status=201, by=None):
    return fight.act("edge_save", hero, status=status, by=by, entry=hit["entry"], dice={"edge": faces})


@pytest.mark.one_database
def test_a_player_who_was_knocked_out_halves_the_hit_and_the_round_stays_spent(gm, owner, fight, hero, foe):
    gun = fight.give(foe, "Auto-Pistol")
    hit = fight.act("shoot", foe, hero, dice={"attack": [4, 4], "consciousness": [1, 1], "bleeding": [1, 2]})
    assert picked(fight.condition(hero), "damage", "bleeding", "unconscious") == (4, True, True)
    before = stored_rows()

    saved = save(fight, hero, hit, [5, 5], by=owner)

    assert picked(saved, "margin", "outcome", "damage") == (1, "Glancing Blow", 2)
    assert picked(fight.condition(hero), "damage", "fatigue", "bleeding", "edge_left") == (2, 1, False, 3)
    assert gm.get(f"gear/{gun['id']}/")["loaded"] == 9
    save(fight, hero, hit, [6, 5], 409, by=owner)
    owner.undo(saved)
    assert stored_rows() == before


@pytest.mark.one_database
def test_a_save_that_cancels_a_hit_mends_the_armor_and_keeps_a_later_hit(gm, fight, foe, jacket):
    first = fight.act("damage", target=foe, ap=6, damage_type="B", bd=5, dice=ENDURED)
    fight.hurt(foe, 1)
    assert gm.get(f"gear/{jacket['id']}/")["bar"][1] == 4

    assert save(fight, foe, first, [6, 6, 5])["outcome"] == "WHAT Danger?"

    assert picked(fight.condition(foe), "damage", "fatigue") == (1, 1)
    assert gm.get(f"gear/{jacket['id']}/")["bar"][1] == 5
    assert [hit["damage"] for hit in gm.get(f"{fight.path}hits/")["results"]] == [1]


@pytest.mark.one_database
def test_a_near_failure_leaves_one_point_of_life(fight, hero):
    save(fight, hero, fight.hurt(hero, 30), [4, 5])
    assert picked(fight.condition(hero), "damage", "dying") == (9, False)


@pytest.mark.one_database
def test_a_save_comes_before_anything_else_and_only_for_ones_own(owner, fellow, fight, hero, foe, house):
    hit = fight.hurt(hero, 2)
    save(fight, hero, hit, 5, 403, by=fellow)
    save(fight, foe, hit, 5, 400)
    assert "Try an Edge save" in owner.browser.get(f"/{fight.path}").content.decode()
    fight.act("shake_off", hero)
    assert "Edge save" not in owner.browser.get(f"/{fight.path}").content.decode()
    save(fight, hero, hit, 5, 409, by=owner)
    house(edge_saves=False)
    assert rules_named(save(fight, hero, hit, 5)) == ["Edge save", "Edge save"]
