"""Everything that only creatures do, or that is done with them, in an order in which none of it is refused."""

from creatures.species.rules import COMPENDIUM
from tests.combat.personal.brawls import SURE

HIT = {"dice": {"attack": 11, "defence": 2}, **SURE}
# The type, who acts, on whom, and the rest.
BEAST_TOUR = [
    ("order", "Ann", None, {"animal": "Khog", "command": "stay"}),
    ("cold", None, None, {"degrees": 20}),
    ("mount", "Ann", "Hell's Horse", {}),
    ("dismount", "Ann", None, {}),
    ("damage", None, "Ann", {"bd": 16, "ap": 9, "aimed_at": "head", "dice": {"critical": 8, "critical_slot": 3}}),
    ("leave_suit", "Ann", None, {}),
    ("flee_or_fight", "Ki-rian 1", None, {"group": True}),
    ("alpha", "Ki-rian 2", None, {}),
    ("blood_rage", "Ki-rian 1", None, {}),
    ("learn_sound", "Khog", None, {"sound": "A growl", "dice": {"check": 11}, **SURE}),
    ("mimic", "Khog", None, {"sound": "A growl"}),
    ("blood_suck", "Crana", "Ann", HIT),
    ("expose", "Crana", "Hell's Horse", {"dice": {"poison": 2}}),
    ("treat_poison", "Ann", "Hell's Horse", {}),
    ("bite_grip", "Ki-rian 2", "Hell's Horse", HIT),
    ("ram", "Ki-rian 1", "Toorima", {"metres": 8}),
    ("ram_vehicle", "Hell's Horse", None, {"bar": 2, "tons": 1, "metres": 8}),
    ("spray", "Jardinian Firecat", "Toorima", {"range_m": 2}),
    ("exceptional_attack", "Denkaika", "Khog", {}),
    ("trample", "Plasco Walking Tree", "Khog", {}),
    ("trap", "Snapper", "Denkaika", {"dice": {"attack": 11, "defence": 2, "consciousness": 11}, **SURE}),
    ("break_free", "Denkaika", None, {}),
    (
        "constrict",
        "Toorima",
        "Jardinian Firecat",
        {"dice": {"attack": 11, "defence": 2, "contest": 11, "struggle": 2}, **SURE},
    ),
]
WILD = ("Hell's Horse", "Crana", "Toorima", "Jardinian Firecat", "Denkaika", "Plasco Walking Tree")


def gather(fight):
    """The cast of the tour, by name."""
    gm, campaign = fight.gm, fight.created["campaign"]
    ann = gm.post("characters/", name="Ann", campaign=campaign, kind="npc", attributes={"BOD": 8, "WIL": 8})
    gm.post("animals/", master=ann["id"], species=COMPENDIUM.find("Khog").id)
    gm.post("suits/", character=ann["id"], pattern="Line suit", worn=True)
    trap = {"manner": "trap", "damage": "0M/1"}
    snapper = gm.post("species/", campaign=campaign, name="Snapper", form="plant", special=trap)
    fight.add(ann, side="People")
    fight.add(species=snapper["id"])
    for who in ("Khog", "2 Ki-rian", *WILD):
        fight.add(who)
    gm.post(f"{fight.path}initiative/")
    return {each["name"]: each for each in fight.seen()["combatants"]}


def take(fight, cast, step):
    kind, actor, target, options = step
    animal = {"animal": cast[options["animal"]]["id"]} if "animal" in options else {}
    return fight.act(kind, cast.get(actor), cast.get(target), **options | animal)
