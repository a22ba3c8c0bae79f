import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from combat.designs.models import Design
from combat.machines.models import Machine
from combat.megamek import reading
from combat.megamek.models import Unmatched
from tests.characters.exchange.files import send
from tests.combat.megamek.files import design, entity, force, zipped

DENTED = '<location index="0"><armor points="3"/></location>'


@pytest.fixture
def bring(gm, campaign):
    def bring(content, status=201, by=gm, **options):
        content = content.encode() if isinstance(content, str) else content
        return send(by, content, status, campaign=campaign["id"], **options)

    return bring


def names(records):
    return [each["name"] for each in records]


def test_a_design_is_imported_once_and_replaced_only_when_asked(gm, bring):
    faster = design(fields={"walk mp": 6})

    assert [(each["kind"], each["name"]) for each in bring(design())["created"]] == [("design", "Marten MRT-1")]
    again = bring(design("Version:1.0\nMarten\nMRT-1"))
    assert (again["created"], names(again["unchanged"]), again["entry"]) == ([], ["Marten MRT-1"], None)
    assert (names(bring(faster)["kept"]), Design.objects.get().walk) == (["Marten MRT-1"], 4)
    replaced = bring(faster, replace=True)
    assert Design.objects.get().walk == 6
    gm.undo(replaced)
    assert Design.objects.get().walk == 4


def test_an_archive_s_good_designs_are_one_entry_and_the_rest_are_listed(gm, bring):
    odd = design("chassis:Vole\nmodel:1", slots={"Left Torso": ["Plasma Lute"]})
    files = {"a.mtf": design(), "b.mtf": odd, "copy.mtf": design(), "tank.blk": "<UnitType>\nTank", "c.mtf": ""}
    seen = bring(zipped(files), 200, route="imports/preview/")
    assert (len(seen["new"]), seen["created"], Design.objects.count()) == (2, [], 0)

    done = bring(zipped(files))

    assert (names(done["created"]), done["unknown_equipment"]) == (["Marten MRT-1", "Vole 1"], ["Plasma Lute"])
    assert names(done["skipped"]) == ["copy.mtf", "tank.blk", "c.mtf"]
    assert done["skipped"][-1]["why"] == "It is empty."
    gm.undo(done)
    assert not Design.objects.exists()


def test_bad_files_and_players_are_refused(bring, owner):
    assert "x.blk: It is a .blk file" in str(bring("<BlockVersion>\n1", 400, name="x.blk"))
    assert "a.txt: It is not a" in str(bring(zipped({"a.txt": "Hello"}), 400))
    assert "damaged or cut short" in str(bring(zipped({"a.mtf": design()})[:99], 400))
    assert "holds no machines" in str(bring(force(), 400))
    bring(design(), 400, secret=True)
    bring(force(entity(), entity(pilot='hits="many"')), 400)
    bring(design(), 403, by=owner)
    bring(force(entity()), 403, by=owner)
    assert not Design.objects.exists()
    assert not Machine.objects.exists()


def test_a_force_finds_designs_by_either_name_and_seats_a_namesake_once(bring, mara):
    bring(design("chassis:Marten\nclanname:Stoat\nmodel:MRT-1"))
    hers = 'name="mara okonkwo" gunnery="2" hits="1"'

    done = bring(force(entity(DENTED, "Stoat", pilot=hers), entity("", "Marten (Stoat)", pilot=hers)), link_pilots=True)

    first, second = (Machine.objects.get(pk=each["id"]) for each in done["created"])
    assert (first.name, str(first.pilot_id), first.gunnery, first.crew_hits) == ("Marten MRT-1", mara["id"], 2, 1)
    assert first.condition.losses == {("damage", "head"): 6}
    assert (second.name, second.pilot, second.condition.losses) == ("Marten MRT-1 #2", None, {})


def test_a_lance_goes_to_its_pilots_and_the_rest_to_a_unit(gm, campaign, bring, mara):
    unit = gm.post("units/", campaign=campaign["id"], name="Grey Lancers")
    gm.post("designs/", campaign=campaign["id"], stock="tollkeeper")
    lance = force(entity("", "Tollkeeper", "TLK-4", pilot='name="Mara Okonkwo"'), entity())

    done = bring(lance, unit=unit["id"], pilots_own=True)

    hers, theirs = (Machine.objects.get(pk=each["id"]) for each in done["created"])
    assert (str(hers.owner_id), hers.berth.unit, hers.berth.vehicle.name) == (mara["id"], None, "Tollkeeper TLK-4")
    assert (theirs.owner, theirs.berth.unit.name) == (None, "Grey Lancers")
    gm.undo(done)
    assert not Machine.objects.exists()


def test_a_machine_waits_with_its_damage_until_its_design_is_imported(gm, bring):
    assert bring(force(entity(DENTED)), secret=True)["warnings"][0]["rule"] == "No design"

    done = bring(design())

    assert names(done["matched"]) == ["Marten MRT-1"]
    assert Machine.objects.get(secret=True).condition.losses == {("damage", "head"): 6}
    gm.undo(done)
    assert (Machine.objects.get().design, Unmatched.objects.get().wear[0].front) == (None, 3)


def test_a_gm_matches_a_machine_by_hand(gm, bring):
    machine = bring(force(entity(), entity(DENTED, "Weasel")), only="2")["created"][0]
    bring(design())

    matched = gm.patch(f"machines/{machine['id']}/", design="Marten MRT-1")

    assert Machine.objects.get().condition.losses == {("damage", "head"): 6}
    assert not Unmatched.objects.exists()
    gm.undo(matched)
    assert (Machine.objects.get().design, Unmatched.objects.get().chassis) == (None, "Weasel")


def test_the_page_reads_an_archive_in_steps_and_then_imports_what_it_read(gm, campaign, monkeypatch):
    monkeypatch.setattr(reading, "STEP_SECONDS", -1)
    content = zipped({f"{n}.mtf": design(f"chassis:Vole\nmodel:{n}") for n in range(3)})

    def post(route):
        return gm.submit(reverse(route, args=[campaign["id"]]), {"file": SimpleUploadedFile("all.zip", content)})

    for expected in ("Read 1 of 3 files", "Read 2 of 3 files", "3 new designs"):
        assert expected in post("megamek-preview").text
    monkeypatch.delattr(reading, "_tried")
    post("megamek-designs")
    assert Design.objects.count() == 3


@pytest.mark.one_database
def test_a_larger_force_takes_no_more_queries(bring):
    def queries(count):
        with CaptureQueriesContext(connection) as made:
            bring(force(*[entity(DENTED), entity(DENTED, "Weasel")] * count))
        return len(made)

    bring(design())
    assert queries(1) == queries(8)
