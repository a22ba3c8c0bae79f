from contextlib import suppress

from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from characters.conversion.rules import pasted
from characters.conversion.rules.editions import EDITIONS
from characters.stats.rules.book import PHENOTYPES
from core.errors import Invalid
from tests.characters.conversion.support import converted


@st.composite
def sheets(draw):
    edition = draw(st.sampled_from(list(EDITIONS)))
    listed = [[old.name for old in olds] for olds in (edition.attributes, edition.traits, edition.skills)]
    name = st.one_of(*map(st.sampled_from, listed), st.sampled_from(["Pistl", "Knitting", "XP", "Age", "Fast Learner"]))
    subject = st.sampled_from(["", "", "/Desert", " (Laser)"])
    written = st.builds("{}{} {}".format, name, subject, st.integers(-3, 13))
    phenotype = draw(st.sampled_from(list(PHENOTYPES))).name
    return edition.key, [*draw(st.lists(written, min_size=5, max_size=30)), "DEX 5", f"Phenotype: {phenotype}"]


@settings(max_examples=20, suppress_health_check=list(HealthCheck))
@given(sheet=sheets(), data=st.data())
def test_every_line_is_accounted_for_and_the_stored_sheet_is_the_preview(outsider, sheet, data):
    edition, lines = sheet
    body = {"edition": edition, "text": "\n".join([*lines, "Name: Anyone"])}
    offered = [each for each in outsider.post("conversions/preview/", **body)["choices"] if each["options"]]
    choice = data.draw(st.sampled_from(offered)) if offered else None
    body["choices"] = {choice["key"]: data.draw(st.sampled_from(list(choice["options"])))} if choice else {}
    preview = outsider.post("conversions/preview/", **body)
    with transaction.atomic():
        stored = outsider.sheet({"id": outsider.post("conversions/", **body)["character"]})
        transaction.set_rollback(True)

    explained = [each["old"] for each in preview["lines"] if each["on_sheet"] and each["reason"]]
    assert sorted(explained) == sorted([*lines, "Name: Anyone"])
    assert {key: each["score"] for key, each in stored["attributes"].items()} == preview["attributes"]
    assert (stored["xp"]["unspent"], stored["cbills"]) == (preview["xp"], preview["cbills"])
    for kind, keys in (("skills", ("name", "level", "specialty")), ("traits", ("name", "tp"))):
        held, shown = ([[each[key] for key in keys] for each in side[kind]] for side in (stored, preview))
        assert sorted(held) == sorted(shown)


PIECES = ["Pistol", "DEX", "Name", "XP", "Skills", "Enemy", "Survival", "Natural Aptitude", "x", "Any", "é", "٣"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from([*PIECES, "0", "12", "2.5", "-3", "7+", *" \t\n,;:/()[]+-.'\"|"])).map("".join))
def test_any_text_gives_a_line_for_each_entry_or_a_refusal(text):
    with suppress(Invalid):
        lines = [each for each in converted("MW3", text).lines if each.on_sheet and each.reason]
        assert len(lines) == len(pasted.read(text))
