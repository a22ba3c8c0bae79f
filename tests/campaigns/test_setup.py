def test_its_founder_is_the_gm_of_a_new_campaign(gm):
    made = gm.post("campaigns/", name=" Grey  Lancers ", date="1 March 3067", house_rules={"aging": True})

    assert (made["name"], made["date"], made["role"]) == ("Grey Lancers", "3067-03-01", "gm")
    assert made["house_rules"]["aging"] is True


def test_a_renamed_campaign_is_found_by_its_new_name_until_that_is_undone(gm, campaign):
    renamed = gm.patch(f"campaigns/{campaign['id']}/", name="Épée Guards")

    assert gm.get("campaigns/?search=EPEE")["count"] == 1
    gm.undo(renamed)
    assert gm.get("campaigns/?search=EPEE")["count"] == 0


def test_an_edit_that_changes_nothing_is_not_journalled(gm, campaign):
    assert gm.patch(f"campaigns/{campaign['id']}/", name=campaign["name"], date=campaign["date"])["entry"] is None


def test_a_deleted_campaign_is_gone_for_all_until_a_gm_restores_it(gm, owner, outsider, campaign, mara):
    path = f"campaigns/{campaign['id']}/"
    owner.delete(path, 403)
    gm.delete(path)

    gm.get(path, 404)
    owner.get(f"characters/{mara['id']}/", 404)
    outsider.post("memberships/", 400, invite=campaign["invite"])
    owner.post(f"{path}restore/", 403)

    gm.post(f"{path}restore/")
    assert owner.sheet(mara)["name"] == mara["name"]
