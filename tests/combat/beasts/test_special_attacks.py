from dataclasses import replace

import pytest

from characters.gear.rules.book import Damage
from creatures.blocks.rules.block import Manner, Poison, Special, Vector
from creatures.species.rules import COMPENDIUM
from tests.combat.fights import ENDURED

HITS = ENDURED | {"attack": [5, 6], "defence": [1, 2], "consciousness_2": [6, 5], "bleeding_2": [6, 5]}
WINS = HITS | {"contest": [5, 6], "struggle": [3, 3]}
FAILS = {"poison": [1, 1]}
VENOM = Poison(Vector.INJECTED, Damage.printed("1S/3C"), turns=3, doses=1, paralyses=True)


@pytest.fixture
def prey(owner, campaign, fight):
    scores = {"STR": 4, "BOD": 8, "RFL": 4, "DEX": 4, "INT": 4, "WIL": 8, "CHA": 4, "EDG": 4}
    sheet = owner.post("characters/", name="Ana", campaign=campaign["id"], attributes=scores)
    return fight.add(sheet, side="Lancers")


@pytest.fixture
def summon(fight):
    def add(name, count=1, **changes):
        known = COMPENDIUM.find(name)
        usual = known.block
        object.__setattr__(known, "block", replace(usual, **changes))
        try:
            return fight.add(species=known.id, count=count)["added"]
        finally:
            object.__setattr__(known, "block", usual)

    return add


def states(fight, combatant):
    return set(fight.row(combatant)["states"]) - {"Stunned"}


def end_turn(fight, dice=()):
    turn = fight.seen()["turn"]
    while (passed := fight.next(dice=dict(dice)))["turn"] == turn:
        pass
    return passed


def test_a_dose_comes_with_a_wound_lingers_and_is_undone_with_it(gm, fight, prey, summon):
    (snake,) = summon("Sea Fox", poison=VENOM, attack=Damage.printed("1M/1"))
    fight.line_up(snake, prey)
    gentle = HITS | FAILS | {"attack": [3, 3], "defence": [1, 2]}

    bite = fight.act("melee", snake, prey, dice=gentle)

    assert fight.condition(prey)["damage"] == bite["damage"] + 3
    assert states(fight, prey) == {"Poison", "Paralysed"}
    assert "Ana is poisoned: 3 damage, 1 fatigue." in bite["lines"]
    assert "no doses left" in str(fight.act("expose", snake, prey, status=409))

    gm.post(f"journal/{bite['entry']}/undo/", 200)
    assert (fight.condition(prey)["damage"], states(fight, prey)) == (0, set())

    fight.act("expose", snake, prey, dice=ENDURED | FAILS)
    end_turn(fight, {"Ana: consciousness": [6, 5]})
    assert fight.condition(prey)["damage"] == 3 + 2

    gm.patch(fight.path, ended=True)
    assert (fight.condition(prey)["damage"], states(fight, prey)) == (3 + 2 + 4, set())


@pytest.mark.one_database
def test_each_sucker_drains_until_it_is_pulled_off(fight, prey, summon):
    first, second = summon("Clamp Leech", 2)
    fight.line_up(first, second, prey)
    _, latched = (fight.act("blood_suck", leech, prey, dice=HITS | FAILS) for leech in (first, second))

    rolls = {"blood_loss": [1, 1], "blood_loss_2": [1, 1], "poison": [1, 1], "poison_2": [1, 1]} | ENDURED
    end_turn(fight, {f"Ana: {name}": faces for name, faces in (rolls | {"consciousness_2": [6, 5]}).items()})
    assert fight.condition(prey)["damage"] == 2 * (1 + 2)

    # Had the second missed, the end phase is played again with the same dice for the first alone.
    fight.gm.post(f"{fight.path}correct/", entry=latched["entry"], faces=[1, 2])
    assert (fight.seen()["turn"], fight.condition(prey)["damage"]) == (2, 1 + 2)
    fight.act("blood_suck", second, prey, dice=HITS | FAILS)

    fight.act("melee", prey, first, grapple="escape", dice={"attack": [6, 6, 6, 6, 6], "defence": [1, 1]})
    assert (states(fight, first), states(fight, second)) == (set(), {"Sucking blood"})
    fight.act("treat_poison", prey, dice={"check": [6, 6, 6, 6, 6]})
    fight.remove(second)
    assert states(fight, prey) == set()


@pytest.mark.one_database
def test_a_grip_is_kept_by_the_contest_alone_and_an_edge_save_takes_it_back(fight, prey, summon):
    (fox,) = summon("Sea Fox", attack=Damage.printed("1M/1"))
    assert {"label": "Bite grip", "value": -3} in fight.odds("bite_grip", fox, prey)["modifiers"]

    bite = fight.act("bite_grip", fox, prey, dice=WINS)
    assert states(fight, prey) == {"In a bite grip"}
    fight.act("edge_save", prey, entry=bite["entry"], dice={"edge": [6, 6, 6, 6, 6]})
    assert (fight.condition(prey)["damage"], states(fight, prey), states(fight, fox)) == (0, set(), set())

    fight.act("bite_grip", fox, prey, dice=WINS)
    assert fight.odds("bite_grip", fox, prey)["label"] == "STR"
    slipped = fight.act("bite_grip", fox, prey, dice=ENDURED | {"attack": [1, 1]})
    assert (slipped["damage"], states(fight, prey)) == (1, set())


def test_a_player_strains_against_doubled_strength_without_seeing_it(owner, fight, prey, summon):
    (snake,) = summon("Toorima")
    fight.act("constrict", snake, prey, dice=WINS)
    fight.act("shake_off", prey, by=owner)
    assert states(fight, prey) == {"Constricted"}

    assert "counts twice" in str(fight.odds("break_free", prey, snake)["defence"])
    assert fight.odds("break_free", prey, snake, by=owner)["defence"] is None
    fight.act("melee", prey, snake, 409, by=owner, grapple="escape")
    fight.act("break_free", prey, status=403, by=owner, dice={"defence": [1, 1]})
    page = owner.browser.get(f"/{fight.path}").content.decode()
    assert ("act/break_free/" in page, "counts twice" in page) == (True, False)

    strained = fight.act("break_free", prey, dice={"attack": [1, 2], "defence": [1, 1]})
    assert states(fight, prey) == {"Constricted"}
    fight.gm.post(f"{fight.path}correct/", entry=strained["entry"], dice={"attack": [6, 6, 6, 6, 6]})
    assert states(fight, prey) | states(fight, snake) == set()


@pytest.mark.one_database
def test_a_ram_makes_its_own_move_and_a_tree_tramples_what_it_crosses(fight, prey, summon):
    (unicorn,), (tree,) = summon("Meinradian Unicorn"), summon("Plasco Walking Tree")
    for combatant, x_m in ((prey, 0), (unicorn, 10), (tree, -1)):
        fight.edit(combatant, x_m=x_m, y_m=0)

    moved = fight.act("move", tree, x_m=1, y_m=0)
    assert moved["lines"][0].startswith(("Ana is trampled", "Ana gets out of the way"))

    fight.act("ram", unicorn, prey, dice=HITS)
    assert (fight.row(unicorn)["x_m"], fight.row(unicorn)["moved_m"]) == (1, 10)
    assert fight.act("ram_vehicle", unicorn, bar=6, tons=3, dice=ENDURED | {"attack": [5, 6]})["damage"] == 3
    assert "no creature" in str(fight.act("ram", prey, unicorn, 400))


@pytest.mark.one_database
def test_sprays_shocks_quills_and_traps(fight, prey, summon):
    (cat,), (nova,) = summon("Jardinian Firecat"), summon("Nova Cat")
    (eel,) = summon("Denkaika", special=Special(Manner.STRIKE, "Shock", Damage.printed("0E/4D")))
    (pod,) = summon("Randall's Rose", poison=None, special=Special(Manner.TRAP, "Pod", Damage.printed("0M/1")))

    touched = fight.act("melee", prey, nova, dice=ENDURED | FAILS | {"attack": [6, 6, 1], "defence": [6, 6, 1]})
    assert "Ana is poisoned: 4 fatigue. Now stunned." in touched["lines"]
    assert fight.act("spray", cat, prey, range_m=2, dice=ENDURED | FAILS | {"attack": [5, 6]})["damage"] == 2
    assert states(fight, prey) == {"Poison"}
    shock = fight.act("exceptional_attack", eel, prey, dice=HITS | {"attack": [3, 3], "defence": [3, 3]})
    assert (shock["damage"], shock["fatigue"] >= 4) == (0, True)

    fight.edit(prey, condition={"fatigue": 0})
    fight.act("trap", pod, prey, dice=ENDURED | {"attack": [6, 6, 6, 1], "defence": [1, 1]})
    assert "Trapped" in states(fight, prey)
    fight.edit(pod, condition={"dead": True})
    assert "Trapped" not in states(fight, prey)
