import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.units import roster_files
from core.errors import Invalid
from core.files.uploads import Upload
from tests.support import errors, rules_named, stored_rows

ROSTER = """Name;Role;Count;Quality;Officer;Salary;Status;Callsign
mara okonkwo;;;vet;x;;;Ace
=Sparks;'Mech tech;1;;;1.250,50 C-bills;WIA;
;Astechs;6,00E+00;green;-;;;
Total;;8;;;;;
""".encode("cp1252")


def send(person, path, content, status=201, **form):
    reply = person.client.post(f"/api/v1/{path}", {"file": SimpleUploadedFile("roster.csv", content), **form})
    assert reply.status_code == status, reply.content
    return reply.json()


def rows(gm):
    return [{key: value for key, value in row.items() if key != "id"} for row in gm.get("personnel/")["results"]]


def test_every_bad_line_is_named_at_once():
    with pytest.raises(Invalid) as refusal:
        roster_files.read(Upload("r.csv", io.BytesIO(b"Role,Count,Salary\nMedik,,\nTech,-2,\nTech,,-5")))
    assert refusal.value.message.splitlines() == [
        "r.csv, line 2: Role: There is no role called “Medik”. The nearest: “Medic”.",
        "r.csv, line 3: Count “-2”: It must be from 1 to 100,000.",
        "r.csv, line 4: Salary “-5”: It must be from 0 to 1,000,000.",
    ]


def test_a_roster_is_previewed_imported_whole_and_exported_unchanged(gm, campaign, unit, mara, owner):
    path, before = f"units/{unit['id']}/", stored_rows()
    seen = send(gm, path + "preview-roster/", ROSTER, 200)
    assert [(each["name"], each["salary"], each["status"]) for each in seen["personnel"]] == [
        ("Mara Okonkwo", 2880, "active"),
        ("=Sparks", 1250.5, "wounded"),
        ("Assistant technician", 240, "active"),
    ]
    assert [each["what"] for each in seen["unused"]] == ["The column “Callsign”", "“Total”"]
    assert "line 6: Role" in errors(send(gm, path + "import-roster/", ROSTER + b"Nobody;;;;;;;", 400))["file"]
    send(owner, path + "import-roster/", ROSTER, 404)
    assert "unit" in errors(send(gm, "imports/", ROSTER, 400))
    assert stored_rows() == before

    first = send(gm, "imports/", ROSTER, campaign=campaign["id"])
    assert [(each["kind"], each["character"]) for each in first["created"][:1]] == [("personnel", mara["id"])]
    imported = rows(gm)
    for kind in ("csv", "xlsx"):
        file = gm.call("GET", f"{path}export-roster/?format={kind}").content
        assert send(gm, path + "import-roster/", file, replace=True)["unused"] == []
        assert rows(gm) == imported

    again = send(gm, "imports/", ROSTER, unit=unit["id"])
    assert (rules_named(again), len(again["created"])) == (["Imported before?"], 2)
    gm.undo(again)
    assert rows(gm) == imported
