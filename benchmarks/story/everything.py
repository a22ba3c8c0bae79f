"""The sample campaign, with what it lacks. Tests use this too."""

from typing import Any


def one_of_everything(gm: Any) -> Any:
    """`gm` calls the API, with `get`, `post` and `patch`."""
    campaign = gm.post("campaigns/sample/")
    gm.patch(f"campaigns/{campaign['id']}/", house_rules={"wealth_checks": True, "battlelords": True})
    machine = gm.get("vehicles/")["results"][0]
    gm.patch(f"vehicles/{machine['id']}/", tenure="owned")
    gm.post("loans/", vehicle=machine["id"], lender="Bank", dice={"negotiation": [6, 6, 6, 5], "investigation": 3})
    roc = gm.post("vehicles/", character=machine["character"], name="Roc", type="ProtoMech", weight="heavy")
    roc = gm.post("protomechs/", vehicle=roc["id"], tons=7, walk_mp=5, armor=40)
    gm.post("protomech-weapons/", protomech=roc["id"], name="Laser", points=7, short=5, medium=10, long=15)
    gm.post("contacts/", character=machine["character"], organization="Mafia", tier="low", name="Zed")
    gm.post("purchases/", character=machine["character"], item="Knife")
    gm.post("abilities/", character=machine["character"], ability="Hopper")
    gm.post("injuries/", character=machine["character"], injury="Internal bleeding in the groin")
    gm.post("lessons/", character=machine["character"], skill="Running", outsider={"level": 5, "training": 5})
    force = gm.post("trinaries/", campaign=campaign["id"], name="Trinary Striker", clan="Wolf", bv_spent=37000)
    track = gm.post("tracks/", campaign=campaign["id"], name="Raid", cost=50, objectives=[{"name": "Take the hill"}])
    mission = gm.post("missions/", campaign=campaign["id"], track=track["id"])
    gm.post(f"missions/{mission['id']}/attend/", trinary=force["id"])
    gm.post(f"missions/{mission['id']}/pair/")
    battle = gm.post(f"battles/{gm.get('battles/')['results'][0]['id']}/initiative/", first="Pirates")
    foe, scout = (each["id"] for each in battle["participants"])
    miss = dict.fromkeys(("white", "blue", "red"), 1)
    gm.post(f"participants/{scout}/fire/", target=foe, range=2, arc="front", weapons=["Medium Laser"], dice=miss)
    for rack, entry in {"weapons": "Sword", "armor": "AKM", "matrices": "Electrical Discharge"}.items():
        gm.post(f"battlelords/armory/{rack}/", campaign=campaign["id"], corrects=entry)
    firefight = gm.post("battlelords/fights/", campaign=campaign["id"], name="Docks")
    kit = {"weapons": "Savage-B", "armor": "AKM", "matrices": "Electrical Discharge"}
    thug = gm.post("battlelords/fighters/", campaign=campaign["id"], name="Thug", body_points=9, **kit)
    gm.post(f"battlelords/fighters/{thug['id']}/hits/", location="head", damage=6, dice={"system_shock": 1})
    gm.post("battlelords/seats/", fight=firefight["id"], fighter=thug["id"])
    return campaign
