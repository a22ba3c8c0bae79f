from tests.characters.support import breaches, queue, trait, unspent, url
from tests.support import errors, named, rules_named, stored_rows


def score(user, character, key):
    return user.sheet(character)["attributes"][key]["score"]


def test_mutations_repeat_apply_and_end_with_their_trait(gm, owner, veteran):
    before = stored_rows()
    owner.undo(owner.post(url(veteran, "mutations/"), name="Vestigial head"))
    assert stored_rows() == before

    owner.post(url(veteran, "mutations/"), name="freakish strength")
    own = owner.post(url(veteran, "mutations/"), name="Webbed", tp=1, effects="Swimming +1")
    webbed = named(own["mutations"], "Webbed")
    assert (score(owner, veteran, "STR"), unspent(owner, veteran), len(queue(gm))) == (5, 100, 1)
    assert {"label": "Mutation/Webbed", "value": 1} in owner.post(url(veteran, "odds/"), skill="Swimming")["modifiers"]
    assert "name" in errors(owner.post(url(veteran, "mutations/"), 400, name="webbed", tp=2))
    assert "tp" in errors(owner.post(url(veteran, "mutations/"), 400, name="Gills"))

    assert rules_named(gm.post(url(veteran, "effects/"), trait=webbed["id"], effects="STR +2")) == ["Agreed effects"]
    assert score(owner, veteran, "STR") == 7
    gm.delete(f"traits/{webbed['id']}/")
    assert score(owner, veteran, "STR") == 5


def test_only_the_owner_and_the_gm_alter_a_character(gm, owner, fellow, veteran, make):
    (hair,) = gm.post(url(veteran, "mutations/"), name="Excess facial hair", free=True)["mutations"]

    assert (unspent(gm, veteran), queue(gm)) == (500, [])
    fellow.post(url(veteran, "effects/"), 403, trait=hair["id"], effects="")
    assert "trait" in errors(owner.post(url(make(), "effects/"), 400, trait=hair["id"], effects=""))
    owner.post(url(veteran, "effects/"), trait=hair["id"], effects="")
    assert queue(gm) == ["Mara Okonkwo"]


def test_an_implant_takes_its_level_from_the_book_and_offsets_its_flaw(owner, fellow, make):
    ines = make(traits={"Poor Vision": -6})
    xp = unspent(owner, ines)

    def by_eye():
        return owner.post(url(ines, "odds/"), skill="Perception", circumstances=["By eye"])["modifiers"][-1]

    owner.post(url(ines, "implants/"), name="Glasses")
    assert (by_eye(), unspent(owner, ines)) == ({"label": "Glasses", "value": 1}, xp)
    fitted = owner.post(url(ines, "implants/"), name="bionic eye", part="left")
    assert named(fitted["implants"], "Bionic Eye, left")["type"] == "4"
    assert (by_eye(), unspent(owner, ines)) == ({"label": "Implant/Prosthetic/Bionic Eye, left", "value": 3}, xp - 400)
    assert "Bionic" not in str(fellow.get(url(ines)))

    owner.post(url(ines, "implants/"), name="Pain Shunt", marks=["agency issue"])
    assert breaches(owner, ines) == ["Agency implants"]
    for name in ("Bionic Spleen", "Hearing Aids"):
        assert "name" in errors(owner.post(url(ines, "implants/"), 400, name=name))


def test_an_implant_offsets_a_flaw_that_it_is_not_made_for_only_if_the_gm_agrees(gm, owner, veteran):
    fitted = owner.post(url(veteran, "implants/"), name="Artificial Heart", offsets="Poor Vision")

    assert (rules_named(fitted), queue(gm)) == (["Agreed effects"], ["Mara Okonkwo"])


def test_in_play_an_implant_can_be_bought_with_money(gm, veteran):
    purse = gm.sheet(veteran)["cbills"]
    gm.post(url(veteran, "implants/"), name="Gills", tp=7, type="5s", price=600)

    assert trait(gm, veteran, "Implant/Prosthetic/Gills")["tp"] == 7
    assert (unspent(gm, veteran), gm.sheet(veteran)["cbills"]) == (500, purse - 600)


def test_a_trait_that_cost_no_xp_gives_none_back(gm, veteran):
    gm.post(url(veteran, "implants/"), name="Gills", tp=7, type="5s", price=600)
    gills = f"traits/{trait(gm, veteran, 'Implant/Prosthetic/Gills')['id']}/"
    gm.patch(gills, tp=8)
    gm.patch(gills, tp=5)
    assert unspent(gm, veteran) == 400

    gm.delete(gills)
    assert unspent(gm, veteran) == 500
