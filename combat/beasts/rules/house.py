from core.rulebook.house import Basis, Group, Number, Switch

POISON_RESISTED = Number(
    "poison_resisted",
    "Resisted poison, in percent",
    "Each dose asks for a BOD check less the poison's AP. A success takes this share of its strength, rounded down, "
    "and nothing lingers.",
    50,
    Basis.UNCONFIRMED,
    low=0,
    high=100,
)
POISON_RUNS_ON = Switch(
    "poison_runs_on",
    "Poison outlasts a fight",
    "On, a poison that nobody treated deals the rest of its turns when the encounter ends. Off, it just stops.",
    True,
    Basis.UNCONFIRMED,
)

BEASTS = Group("Creatures' attacks", (POISON_RESISTED, POISON_RUNS_ON))
