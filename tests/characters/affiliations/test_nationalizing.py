import pytest

from characters.affiliations.rules import AFFILIATIONS, Origin, Realm
from tests.characters.support import breaches, skill, trait, unspent, url
from tests.support import errors, rules_named


def stats(user, character):
    sheet = user.sheet(character)
    return {part: sheet[part] for part in ("attributes", "skills", "traits", "xp", "cbills")}


@pytest.mark.one_database
def test_an_affiliation_costs_the_same_before_and_after_its_picks(owner, mara):
    assert owner.patch(url(mara), affiliation="Federated Suns", sub_affiliation="Crucis March")["xp"]["spent"] == 5150
    owner.patch(url(mara), choices={"federated-suns:2": "Natural Aptitude/Strategy", "crucis-march:3": "Dance"})
    assert (unspent(owner, mara), skill(owner, mara, "Art/Dance")["xp"]) == (-150, 10)
    assert (owner.get(url(mara, "build/"))["open_awards"], breaches(owner, mara)) == ([], ["XP budget"])


@pytest.mark.one_database
def test_a_pick_can_be_moved_but_only_within_its_offer(owner, mara):
    owner.patch(url(mara), affiliation="Federated Suns", sub_affiliation="Crucis March")
    for subject in ("Dance", "Music"):
        owner.patch(url(mara), choices={"crucis-march:3": subject})
    assert [each["name"] for each in owner.sheet(mara)["skills"]][:2] == ["Art/Any", "Art/Music"]
    assert "choices.federated-suns:2" in errors(owner.patch(url(mara), 400, choices={"federated-suns:2": "STR"}))


@pytest.mark.one_database
def test_going_through_every_affiliation_leaves_nothing_behind(gm, owner, mara):
    gm.post(url(mara, "awards/"), xp=1000)
    before = stats(owner, mara)
    for each in AFFILIATIONS:
        part = next(iter(Origin(each).sub_affiliations), None)
        caste = "Merchant" if each.realm is Realm.CLAN else None
        owner.patch(url(mara), affiliation=each.key, sub_affiliation=part and part.key, caste=caste)
        picks = {award["slot"]: award["suggestions"][0] for award in owner.get(url(mara, "build/"))["open_awards"]}
        assert owner.patch(url(mara), choices=picks)["xp"]["spent"] == 5000 + each.cost
        assert "Trait levels" not in breaches(owner, mara), each.name
    owner.patch(url(mara), affiliation=None)
    assert stats(owner, mara) == before


def test_a_sub_affiliation_must_belong_to_the_affiliation(owner, mara):
    assert "sub_affiliation" in errors(owner.patch(url(mara), 400, affiliation="Terran", sub_affiliation="Outback"))


def test_a_flaw_still_to_be_picked_pays_nothing_yet(owner, mara):
    before = owner.patch(url(mara), affiliation="Lyran Alliance")["xp"]["unspent"]
    assert owner.patch(url(mara), choices={"lyran-alliance:9": "Glass Jaw"})["xp"]["unspent"] == before + 100


def test_a_part_paid_award_is_no_licence_to_draw_xp(owner, make):
    ines = make(affiliation="Federated Suns", sub_affiliation="Capellan March")
    assert rules_named(owner.patch(f"traits/{trait(owner, ines, 'Connections')['id']}/", xp=-900)) == ["Trait levels"]


@pytest.mark.one_database
def test_a_lowered_skill_does_not_end_below_nothing_when_its_award_goes(owner, make):
    ines = make(affiliation="Federated Suns")
    owner.patch(f"skills/{skill(owner, ines, 'Protocol/FedSuns')['id']}/", xp=1)
    owner.patch(url(ines), affiliation=None)
    assert (owner.sheet(ines)["skills"], unspent(owner, ines)) == ([], 1800)


def test_a_trait_that_an_award_brings_to_nothing_can_be_bought_again(owner, make):
    ines = make(traits={"Wealth": 1})
    owner.patch(url(ines), affiliation="Federated Suns", sub_affiliation="Outback")
    assert owner.get(f"traits/?character={ines['id']}&search=wealth")["count"] == 0
    assert owner.post("traits/", character=ines["id"], name="Wealth")["tp"] == 1
    assert owner.sheet(ines)["cbills"] == 2500
