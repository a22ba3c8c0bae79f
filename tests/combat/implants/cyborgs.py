"""Everything that implants add to a fight, in an order in which none of it is refused."""

FITTED = {
    "Flight Wings": {},
    "Toxin Effuser": {},
    "Pheromone Effuser": {},
    "Vehicular DNI Implant": {},
    "Myomer Prosthetics": {"part": "left leg", "features": ["Leg MASC"]},
}
IMPLANT_TOUR = [
    ("take_wing", {"powered": True}),
    ("touch_down", {}),
    ("engage_masc", {}),
    ("release_pheromones", {}),
    ("effuse", {}),
    ("refill", {"implant": "Toxin Effuser"}),
    ("plug_in", {"on": False}),
    ("feedback", {"dice": {"feedback": 3}}),
    ("detach", {"implant": "Flight Wings"}),
]


def fit(gm, combatant, name, **options):
    """Returns the id of its trait."""
    reply = gm.post(f"characters/{combatant['character']}/implants/", name=name, free=True, **options)
    return next(each["id"] for each in reply["implants"] if each["name"].startswith(name))
