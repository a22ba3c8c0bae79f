"""Everything that can be done in a fight, as steps that can be taken in any order."""

import random
from contextlib import contextmanager
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from hypothesis import strategies as st

from combat.corrections.catalogue import ACTIONS

GEAR = {"gun": "Submachine Gun", "flamer": "Flamer Pistol", "bomb": "Grenade", "sword": "Sword", "pack": "Medipack"}
GEAR |= {"staff": "Shock Staff", "cell": "Power Pack (Clan)"}
# Each with the fields that name who or what it is about.
OTHER_ROUTES = {
    "initiative": (),
    "next": (),
    "layout": (),
    "correct": ("entry",),
    "burn-edge": ("entry",),
    "repeat": ("actor",),
    "group-attack": ("actors",),
    "conditions": ("combatant",),
    "combatants": ("encounter",),
}
SURE = {"modifiers": [{"value": 12}]}
UNSHAKEN = {"consciousness": 11, "resistance": 2}


class Step(NamedTuple):
    kind: str
    options: dict = {}
    actor: int = 0
    target: int = 1
    back: int = 1  # how many entries ago, for a step that names one


# In this order none is refused.
TOUR = [
    Step("layout", {"apart_m": 4}),
    Step("initiative"),
    Step("defend", {"maneuvers": ["mounted-combat", "trip"]}, actor=1),
    Step("move", {"gait": "run", "metres": 3}, actor=1, target=0),
    Step("draw", {"weapon": "sword"}),
    Step("melee", {"weapon": "sword", "maneuvers": ["anchoring"], "dice": {"attack": 11, "defence": 2}, **SURE}),
    Step("pull_free"),
    Step("shake_off", actor=1),
    Step("melee", {"grapple": "start", "flurry": True, **SURE}),
    Step("let_go"),
    Step("aim"),
    Step("shoot", {"weapon": "gun", "shots": 4, "dice": {"attack": 2}}),
    Step("clear_jam", {"dice": {"check": 11}}),
    Step("reload", {"weapon": "gun"}),
    Step("snap_shots", {"weapon": "flamer", "shots": 2, "aimed_at": "leg", "dice": UNSHAKEN, **SURE}),
    Step("put_out"),
    Step("damage", {"bd": 6, "ambient": True, "ignore_armor": True, "dice": {"bleeding": 2}}),
    Step("first_aid"),
    Step("use_item", {"gear": "pack"}),
    Step("fall", {"metres": 10, "dice": UNSHAKEN}, target=0),
    Step("edge_save", {"dice": {"edge": 11}}),
    Step("correct", {"modifier": 0, "dice": {"location": 6}}, back=2),
    Step("recover"),
    Step("check", {"skill": "Perception"}),
    Step("burn-edge", {"reroll": True}),
    Step("conditions", {"name": "Smoke", "turns": 1, "modifier": -1, "damage": 1}),
    Step("combatants", {"who": "2 thugs"}),
    Step("suppress", {"weapon": "gun", "radius_m": 5}),
    Step("repeat"),
    Step("next"),
    Step("initiative"),
    Step("group-attack", {"actions": 1}),
    Step("blast", {"weapon": "bomb"}),
    Step("switch", {"gear": "staff", "on": False}),
    Step("swap_pack", {"gear": "staff", "pack": "cell"}),
]
STEPS = st.builds(
    lambda step, actor, back: step._replace(actor=actor, target=1 - actor, back=back),
    st.sampled_from(TOUR),
    st.integers(0, 1),
    st.integers(1, 3),
)


@contextmanager
def seeded_dice(seed):
    luck = random.Random(seed)
    source = SimpleNamespace(SystemRandom=lambda: luck, Random=lambda _: luck)
    with patch("core.dice.roller.random", source), patch("core.journal.change.random", source):
        yield


class Brawl:
    """Two enemies who each carry all of `GEAR`."""

    def __init__(self, fight):
        self.fight = fight
        scores = {"STR": 6, "BOD": 8, "RFL": 3, "DEX": 4, "INT": 4, "WIL": 8, "CHA": 4, "EDG": 5}
        build = {"campaign": fight.created["campaign"], "kind": "npc", "attributes": scores}
        people = (fight.gm.post("characters/", name=name, skills={"Small Arms": 3}, **build) for name in ("Ann", "Bo"))
        self.cast = [fight.add(each, side=each["name"]) for each in people]
        self.gear = [
            {key: fight.give(each, item, key == "gun", free=True)["id"] for key, item in GEAR.items()}
            for each in self.cast
        ]
        for own in self.gear:
            fight.gm.patch(f"gear/{own['gun']}/", spare=50)

    def take(self, step, standing, *, may_be_refused):
        fight, actor = self.fight, self.cast[step.actor]["id"]
        about = {
            "actor": actor,
            "actors": [actor],
            "combatant": actor,
            "target": self.cast[step.target]["id"],
            "encounter": fight.id,
            "entry": standing[-step.back :][0]["entry"] if standing else fight.created["entry"],
        }
        action = ACTIONS.get(step.kind)
        body = {
            name: about[name]
            for name in about
            if name in (action.takes().fields if action else OTHER_ROUTES[step.kind])
        }
        body |= {
            name: self.gear[step.actor][value] if name in ("weapon", "gear", "pack") else value
            for name, value in step.options.items()
        }
        route = (
            f"{step.kind}/"
            if step.kind in ("conditions", "combatants")
            else f"{fight.path}{'actions' if action else step.kind}/"
        )
        statuses = (200, 201, 400, 409) if may_be_refused else (200, 201)
        return fight.gm.post(route, statuses, **body, **({"type": step.kind} if action else {}))
