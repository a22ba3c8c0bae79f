import pytest

from tests.characters.support import breaches, queue, skill, url
from tests.support import errors, named, rules_named, stored_rows

MASTER = {"level": 6, "training": 4}


@pytest.fixture
def sergeant(gm, campaign):
    levels = {"skills": {"Small Arms": 4, "Gunnery/'Mech": 6, "Training": 4}, "traits": {"Patient": 1}}
    return gm.post("characters/", name="Sergeant", campaign=campaign["id"], kind="npc", revealed=True, **levels)


def study(user, pupil, name="Small Arms", status=201, **values):
    return user.post("lessons/", status, character=pupil["id"], skill=name, **values)


def test_a_lesson_puts_xp_in_the_skill_and_leaves_the_rest_alone(gm, owner, veteran, sergeant):
    before = stored_rows()
    lesson = study(owner, veteran, teacher=sergeant["id"], dice={"check": [3, 4]})

    assert (lesson["margin"], lesson["xp"], lesson["warnings"]) == (3, 6, [])
    assert skill(owner, veteran, "Small Arms")["xp"] == 46
    assert {k: owner.sheet(veteran)["xp"][k] for k in ("earned", "unspent")} == {"earned": 5506, "unspent": 500}
    owner.undo(lesson)
    assert stored_rows() == before


@pytest.mark.one_database
def test_even_a_failed_lesson_takes_its_week(gm, owner, campaign, veteran, sergeant):
    by = {"teacher": sergeant["id"], "dice": {"check": 2}}
    assert study(owner, veteran, **by)["xp"] == 0
    assert owner.get(url(veteran, "advancement/"))["training_until"] == "3067-03-08"
    gm.patch(f"campaigns/{campaign['id']}/", date="3067-03-08")
    assert rules_named(study(owner, veteran, **by)) == []
    assert rules_named(study(owner, veteran, **by)) == ["Training time"]
    assert queue(gm) == ["Mara Okonkwo"]


def test_a_teachers_sheet_stays_secret(gm, owner, fellow, veteran, sergeant):
    asked = {"character": veteran["id"], "skill": "Swimming", "teacher": sergeant["id"]}
    told, seen = gm.post("lessons/odds/", **asked), owner.post("lessons/odds/", **asked)
    assert told["check"]["chance"] == seen["check"]["chance"] == pytest.approx(33 / 36)
    assert (rules_named(told), rules_named(seen)) == (["Teacher's limit"], [])
    assert seen["check"]["modifiers"] == [{"label": "Teacher", "value": 5}]

    gm.patch(url(sergeant), revealed=False)
    assert "teacher" in errors(owner.post("lessons/odds/", 400, **asked))
    assert "Patient" in str(study(gm, veteran, teacher=sergeant["id"])["rolls"])
    read = str([owner.get("journal/")["results"][0], owner.get("lessons/")])
    assert "with a teacher" in read
    assert "Sergeant" not in read
    assert "Patient" not in read
    assert fellow.get("lessons/")["count"] == 0


@pytest.mark.one_database
def test_a_players_outside_teacher_takes_the_gms_word(gm, owner, fellow, veteran):
    assert rules_named(study(owner, veteran, "Swimming", outsider=MASTER)) == ["Outside teacher"]
    assert study(gm, veteran, margin=4)["xp"] == 8
    study(owner, veteran, status=403, margin=4)
    study(fellow, veteran, status=403, outsider=MASTER)
    assert "teacher" in errors(study(owner, veteran, status=400))
    assert "teacher" in errors(study(owner, veteran, status=400, teacher=veteran["id"]))
    assert "skill" in errors(study(owner, veteran, "Gunnery", 400, outsider=MASTER))


@pytest.mark.one_database
def test_an_advanced_skill_can_be_made_to_need_a_lesson(owner, veteran, sergeant, house):
    house(advanced_skills_need_lessons=True)
    steps = owner.get(url(veteran, "advancement/"))["purchases"]
    gunnery, pistols = named(steps, "Gunnery/'Mech"), named(steps, "Small Arms")
    assert (gunnery["needs_lesson"], pistols["needs_lesson"]) == (True, False)

    assert study(owner, veteran, "Gunnery/'Mech", teacher=sergeant["id"], dice={"check": 4})["margin"] == 0
    assert rules_named(owner.patch(f"skills/{gunnery['id']}/", level=gunnery["level"])) == []
    assert rules_named(owner.patch(f"skills/{gunnery['id']}/", level=gunnery["level"] + 1)) == ["Training"]
    assert breaches(owner, veteran) == ["Training"]
