import pytest

ATTRIBUTES = dict.fromkeys(["STR", "BOD", "RFL", "DEX", "INT", "WIL", "CHA", "EDG"], 4)
MIDDLING = dict.fromkeys(["command", "overhead", "salvage", "support", "transport"], 5)


@pytest.fixture
def person(campaign):
    return lambda user, name, **details: user.post(
        "characters/", campaign=campaign["id"], name=name, attributes=ATTRIBUTES, **details
    )


@pytest.fixture
def leader(owner, person):
    skills = {"Protocol/Lyran": 1, "Protocol/FedSuns": 2, "Negotiation": 2}
    return person(owner, "Ada Voss", skills=skills, traits={"Connections": 4, "Gregarious": 1, "Reputation": 1})


@pytest.fixture
def unit(gm, campaign, leader):
    details = {"leader": leader["id"], "open_books": True, "reputation_xp": 300, "treasury": 100_000}
    unit = gm.post("units/", campaign=campaign["id"], name="Grey Lancers", **details)
    gm.post("personnel/", unit=unit["id"], role="MechWarrior", count=12)
    return unit


@pytest.fixture
def offer(gm, unit):
    """Its address in the API. Every term is on row 5 but overhead, which the employer will go for first."""
    terms = {"rows": MIDDLING | {"overhead": 7}, "support_kind": "straight"}
    offer = gm.post("contracts/", unit=unit["id"], mission="Objective Raid", employer="Federated Suns", **terms)
    return f"contracts/{offer['id']}/"
