import pytest

from tests.combat.fights import ENDURED
from tests.combat.implants.cyborgs import FITTED, IMPLANT_TOUR, fit
from tests.support import stored_rows

SURE = {"modifiers": [{"value": 12}]}


def terms(odds):
    return {term["label"]: term["value"] for term in odds["modifiers"]}


def test_whatever_implants_do_is_undone_row_for_row(gm, fight, hero):
    ids = {name: fit(gm, hero, name, **options) for name, options in FITTED.items()}
    gm.patch(f"implants/{ids['Toxin Effuser']}/", toxin="1s/2d")
    before = stored_rows()

    receipts = [
        fight.act(kind, hero, **{name: ids[value] if name == "implant" else value for name, value in options.items()})
        for kind, options in IMPLANT_TOUR
    ]
    assert gm.get(f"implants/{ids['Flight Wings']}/")["detached"]
    for receipt in reversed(receipts):
        gm.undo(receipt)
    assert stored_rows() == before


@pytest.mark.one_database
def test_a_prosthetic_laser_uses_power_and_eyes_help_it_at_range(gm, fight, hero, foe):
    arm = fit(gm, hero, "Additional Enhanced Prosthetic Limb", part="left arm", features=["Laser"])
    fit(gm, hero, "Cybernetic Eye (Laser Sight)")
    fight.line_up(hero, foe)
    shot = {"weapon": "Prosthetic Laser (left arm)", "situations": ["locked-arm"]}

    near, far = (terms(fight.odds("shoot", hero, foe, range_m=metres, **shot)) for metres in (5, 6))
    assert (near.get("Laser-sight eye"), far["Laser-sight eye"], far["With a locked extra arm"]) == (None, 2, -3)

    fight.act("shoot", hero, foe, dice={"attack": 3}, **shot)
    assert "12 of 15 power points" in gm.get(f"implants/{arm}/")["states"]
    assert "15 of 15 power points" in gm.post(f"implants/{arm}/refill/")["states"]


@pytest.mark.one_database
def test_a_glider_falls_when_the_wings_are_shot_away(gm, fight, hero, foe):
    wings = fit(gm, foe, "Glide Wings")
    fight.edit(foe, altitude_m=4)
    fight.act("take_wing", foe)
    assert [each["text"] for each in fight.act("move", foe, altitude_m=10)["warnings"]] == [
        "The legs of Pirate are limp or locked until they land, as a Complex action.",
        "Pirate can rise 5 m in a turn, not 6.",
    ]

    for _ in range(3):
        assert fight.condition(foe)["damage"] == 0
        fight.act("shoot", hero, foe, angle="behind", dice={"attack": 7}, **SURE)
    assert "Destroyed" in gm.get(f"implants/{wings}/")["states"]
    assert (fight.row(foe)["altitude_m"], fight.condition(foe)["damage"] > 0) == (0, True)


@pytest.mark.one_database
def test_an_air_cartridge_kills_when_its_turns_are_up(gm, fight, hero, foe):
    jaw = fit(gm, hero, "Enhanced Jaw/Incisor Injectors")
    gm.patch(f"implants/{jaw}/", toxin="air")
    fight.line_up(hero, foe)
    dice = ENDURED | {"attack": 7, "defence": 2, "poison": 2, "embolism": 1, "embolism_2": 1, "embolism_3": 1}

    fight.act("melee", hero, foe, weapon="Injector Bite", modifiers=[{"value": 6}], dice=dice)
    assert gm.get(f"implants/{jaw}/")["doses"] == 1
    ended = gm.patch(fight.path, ended=True)
    assert fight.condition(foe)["dead"]
    gm.undo(ended)
    for _ in range(6):
        assert not fight.condition(foe)["dead"]
        fight.next()
    assert fight.condition(foe)["dead"]


def test_filters_weaken_gas_and_a_shunt_sheds_the_fatigue(gm, fight, hero, foe):
    gm.patch(f"implants/{fit(gm, hero, 'Toxin Effuser')}/", toxin="0S/3D")
    for who, names in ((hero, ("Eye Covers", "Taint Filter")), (foe, ("Myomer Armor Implant", "Pain Shunt"))):
        for name in names:
            fit(gm, who, name)
    fight.line_up(hero, foe)

    fight.act("effuse", hero, caught=[foe["id"]], dice={"poison": 2})
    assert [fight.condition(each)["fatigue"] for each in (hero, foe)] == [0, 3]
    fight.next()
    fight.next()
    assert fight.condition(foe)["fatigue"] == 0


def test_a_torso_wound_tears_dermal_camouflage(gm, fight, foe):
    skin = fit(gm, foe, "Dermal Camouflage")
    fight.hurt(foe, 1)
    assert gm.get(f"implants/{skin}/")["states"] == []
    fight.hurt(foe, 2)
    assert gm.get(f"implants/{skin}/")["states"] == ["Camouflage torn"]


def test_a_critical_hit_feeds_back_on_whoever_is_plugged_into_the_suit(gm, fight, hero):
    fit(gm, hero, "Buffered VDNI Implant")
    fight.act("plug_in", hero, status=409)
    gm.post("suits/", character=hero["character"], pattern="Line suit", worn=True)
    fight.act("plug_in", hero)
    dice = ENDURED | {"location": 2, "critical": 8, "critical_slot": 3, "feedback": [4, 4]}
    before = stored_rows()

    hit = fight.act("damage", target=hero, bd=16, ap=9, damage_type="E", dice=dice)
    assert "Mara Okonkwo suffers VDNI feedback." in hit["lines"]
    assert fight.condition(hero)["damage"] == 2 + 1
    gm.undo(hit)
    assert stored_rows() == before


def test_a_copied_encounter_keeps_what_is_built_into_a_limb_and_reloads_it(gm, fight, hero):
    foe = fight.add("Guard")
    fit(gm, foe, "Advanced Prosthetics", part="left arm", features=["Laser"])
    fight.act("shoot", foe, hero, weapon="Prosthetic Laser (left arm)", dice={"attack": 3})

    twins = gm.get(f"encounters/{gm.post(f'{fight.path}copy/')['id']}/")["combatants"]
    (twin,) = [each for each in twins if each["name"] == foe["name"]]
    built_in = gm.get(f"characters/{twin['character']}/sheet/")["built_in_weapons"]
    assert twin["character"] != foe["character"]
    assert [(each["name"], each["loaded"]) for each in built_in] == [("Prosthetic Laser (left arm)", 5)]
