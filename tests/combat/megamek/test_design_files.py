import random

import pytest

from combat.designs.rules.blueprint import Layout, Role, Section
from combat.designs.rules.parts import parts
from combat.designs.rules.record import plates
from combat.designs.rules.weapons import MACHINE_WEAPONS
from combat.megamek.rules import mtf
from combat.megamek.rules.equipment import item_in
from combat.megamek.rules.names import DesignName
from core import limits
from core.errors import Invalid, Refusal, TooLarge
from core.files import archives
from core.files.archives import Archive
from tests.combat.megamek.files import ARM, LEG, design, read_design, upload, zipped


def fitted(section, fields=None, **slots):
    given = {heading.replace("_", " ").title(): filled for heading, filled in slots.items()}
    return [each for each in read_design(fields=fields, slots=given).blueprint.fittings if each.section is section]


def test_a_design_is_read_from_its_slots_and_not_from_its_summary_or_prose():
    filed = read_design()

    blueprint = filed.blueprint
    assert (blueprint.name, blueprint.tons, blueprint.walk, blueprint.jump) == ("Marten MRT-1", 35, 4, 2)
    assert (blueprint.armor_total, blueprint.heat_sinks, filed.details) == (104, 11, {"year": 3025})
    weapons = [each.name for each in blueprint.fittings if each.role is Role.WEAPON]
    assert weapons == ["PPC", "Medium Laser", "Medium Laser", "SRM 4"]
    assert [plate.points for plate in plates(blueprint).values()] == [12, 32, 16, 16, 16, 20, 20]


@pytest.mark.parametrize(
    ("start", "name"),
    [
        ("Version:1.1\nMarten (Stoat)\nPrime\nmul id:7", DesignName("Marten", "Prime", "Stoat")),
        ("Version:1.0\nMarten\n", DesignName("Marten", "")),
        ("generator:Lab\nchassis:Marten\nclanname:Stoat\nmodel:A", DesignName("Marten", "A", "Stoat")),
        ("# chassis:No\nuuid:1\nCHASSIS: Marten\t\nmodel:", DesignName("Marten", "")),
    ],
)
def test_every_variant_gives_its_names(start, name):
    assert read_design(start).name == name


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_encodings_and_line_ends_make_no_difference(encoding):
    text = design("chassis:Märten\nmodel:1")

    assert mtf.read(upload(text.replace("\n", "\t\r\n").encode(encoding))) == mtf.read(upload(text))


@pytest.mark.parametrize(
    ("slot", "key", "shots"),
    [
        ("Particle Cannon", "ppc", 0),
        ("CLERMediumLaser (OMNIPOD) (T)", "clan-er-medium-laser", 0),
        ("ISLBXAC10", "lb-10-x-ac", 0),
        ("Light Auto Cannon/5", "light-ac-5", 0),
        ("RL10", "rocket-launcher-10", 1),
        ("ISSRM4 (OS)", "srm-4", 1),
        ("IS Ammo MG - Full", "machine-gun", 200),
        ("ISMG Ammo (100)", "machine-gun", 100),
        ("Clan Heavy Machine Gun Ammo - Half", "clan-heavy-machine-gun", 50),
        ("CLLBXAC20 CL Ammo", "clan-lb-20-x-ac", 5),
        ("IS LB 10-X Cluster Ammo", "lb-10-x-ac", 10),
        ("Clan Ammo LRM-15 (Clan) Artemis V-capable", "clan-lrm-15", 8),
        ("Clan Ammo ATM-6 HE", "clan-atm-6", 10),
        ("IS Ammo MML-5 LRM Artemis-capable", "mml-5", 24),
        ("Hyper-Assault Gauss Rifle/20 Ammo", "clan-hag-20", 6),
        ("ISLightGauss Ammo", "light-gauss-rifle", 16),
    ],
)
def test_spellings_of_weapons_and_ammunition(slot, key, shots):
    assert (item_in(slot).weapon, item_in(slot).shots) == (MACHINE_WEAPONS[key], shots)


def test_equipment_is_known_or_kept_as_unknown_and_armor_is_not_listed():
    slots = ["CLAntiMissileSystem", "Endo Steel", "Cargo:SIZE:1.0", "Plasma Lute", "Plasma Lute", "Medium Laser (r)"]

    assert [(each.name, each.role, each.rear) for each in fitted(Section.LEFT_TORSO, left_torso=slots)] == [
        ("Anti-missile system", Role.EQUIPMENT, False),
        ("Cargo space", Role.EQUIPMENT, False),
        ("Plasma Lute", Role.UNKNOWN, False),
        ("Medium Laser", Role.WEAPON, True),
    ]


@pytest.mark.parametrize("mark", ["", " (Split)"])
def test_a_split_weapon_is_one_weapon_in_the_torso(mark):
    slots = {"left_arm": ARM + [f"Autocannon/20{mark}"] * 8, "left_torso": ["Autocannon/20"] * 2}

    assert fitted(Section.LEFT_ARM, **slots) == []
    assert [each.name for each in fitted(Section.LEFT_TORSO, **slots)] == ["AC/20"]


def test_double_heat_sinks_take_the_slots_of_their_tech_base():
    assert len(fitted(Section.LEFT_TORSO, left_torso=["ISDoubleHeatSink"] * 6)) == 2
    assert len(fitted(Section.LEFT_TORSO, left_torso=["CLDoubleHeatSink"] * 6)) == 3


def test_a_superheavy_halves_its_slots_and_pairs_its_ammunition():
    found = fitted(Section.LEFT_TORSO, {"mass": 150}, left_torso=["ISGaussRifle"] * 8 + ["IS Gauss Ammo|IS Gauss Ammo"])

    assert [each.shots for each in found] == [0, 0, 8, 8]


def test_quads_tripods_lams_and_patchwork():
    legs = dict.fromkeys(["Front Left Leg", "Front Right Leg", "Rear Left Leg", "Rear Right Leg"], LEG)
    armor = {"FLL armor": "IS Hardened(Inner Sphere):15", "FRL armor": 2, "RLL armor": 3, "RRL armor": 4}
    quad = read_design(fields={"Config": "QuadVee OmniMek", **armor}, slots=legs).blueprint
    tripod = read_design(fields={"Config": "Tripod", "CL armor": 6}, slots={"Center Leg": LEG}).blueprint

    assert (quad.layout, quad.omni, quad.armor[Section.LEFT_ARM]) == (Layout.QUAD, True, 15)
    assert (tripod.layout, tripod.armor_total) == (Layout.TRIPOD, 110)
    assert read_design(fields={"Config": "LAM"}).blueprint.layout is Layout.LAM


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "It is empty"),
        ("<BlockVersion>\n1\n</BlockVersion>", "It is a .blk file"),
        ("Read me first.", "not a 'Mech design"),
        (design("model:A"), "lacks the field “chassis”"),
        (design(fields={"RTC armor": None}), "lacks the field “RTC armor”"),
        (design(fields={"mass": 37}), "line 7: Its mass, “37”, is not one of a 'Mech's"),
        (design(fields={"walk mp": "4.5"}), "is not a whole number"),
        (design(fields={"Config": "Boat"}), "is not Biped"),
        (design(slots={"Head": None}), "critical slots of “Head”"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_named_with_its_cause(text, cause):
    with pytest.raises(Invalid, match=f"^bad.mtf.*{cause}" if "line" not in cause else cause):
        mtf.read(upload(text, "bad.mtf"))


def test_a_mangled_design_is_read_whole_or_refused():
    luck, read = random.Random(9), 0
    for _ in range(300):
        lines = design().encode().split(b"\n")
        for at in luck.sample(range(len(lines)), 3):
            lines[at] = luck.choice([b"", luck.choice(lines), lines[at][:5], lines[at] + luck.randbytes(2)])
        try:
            blueprint = mtf.read(upload(b"\n".join(lines))).blueprint
        except Invalid:
            continue
        read += 1
        assert all(plate.points for plate in plates(blueprint).values())
    assert 0 < read < 300


def test_an_archive_holds_to_its_limits(monkeypatch):
    content = zipped({"a.mtf": "a" * 600, "b.mtf": "b" * 600, "__MACOSX/._a.mtf": "", "folder/": ""})
    archive = Archive(upload(content))

    assert [each.filename for each in archive.files] == ["a.mtf", "b.mtf"]
    with pytest.raises(TooLarge):
        archive.unpack(archive.files[0], 500)
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1000)
    with pytest.raises(TooLarge, match="Once unpacked"):
        Archive(upload(content))
    monkeypatch.setattr(archives, "MOST_FILES", 1)
    with pytest.raises(Invalid, match="at most 1 files"):
        Archive(upload(content))


def test_a_mangled_archive_gives_the_same_design_or_is_refused():
    luck, whole, refused = random.Random(9), zipped({"a.mtf": design()}), 0
    for _ in range(300):
        content = bytearray(whole)
        content[luck.randrange(-120, 60)] = luck.randrange(256)
        try:
            archive = Archive(upload(bytes(content)))
            assert all(archive.unpack(each, 10**6).text == design() for each in archive.files)
        except Refusal:
            refused += 1
    assert 0 < refused < 300


def test_an_arm_offers_only_the_actuators_that_it_has():
    blueprint = read_design(slots={"Left Arm": [*ARM[:2], "Medium Laser"], "Right Arm": ARM[:3]}).blueprint

    assert [part.key for part in parts(blueprint) if part.system and "arm" in part.location] == [
        *("left_arm.shoulder", "left_arm.upper_arm_actuator"),
        *("right_arm.shoulder", "right_arm.upper_arm_actuator", "right_arm.lower_arm_actuator"),
    ]
