from dataclasses import replace
from uuid import UUID

import pytest

from combat.battles.board import board_of
from combat.battles.models import Battle, Participant, Side
from combat.designs import stored
from combat.designs.models import Design
from combat.designs.rules.blueprint import Blueprint, Layout, Section
from combat.machines.services import commission
from core.access.check import Viewer
from core.journal.change import changing
from core.records import named
from tests.combat.designs.panther import PANTHER

RIFLES = Blueprint("Rifles", "", Layout.SQUAD, tons=1, walk=1, armor={Section.SQUAD: 7})
FORCES = {
    "Lancers": {"Cat": PANTHER, "Rifles": RIFLES},
    "Pirates": {"Rat": PANTHER, "Bat": replace(PANTHER, omni=True)},
}


class Fight:
    """A battle between the owner's Lancers and the GM's Pirates."""

    def __init__(self, gm, owner, campaign_id):
        self.gm, self.owner, self.ids = gm, owner, {}
        with changing(gm.user, campaign_id) as change:
            self.battle = change.create(Battle(campaign_id=campaign_id, **named("Ford")))
            for number, (name, commander) in enumerate(zip(FORCES, (owner.user, None), strict=True)):
                side = change.create(Side(battle=self.battle, number=number, commander=commander, **named(name)))
                for unit, blueprint in FORCES[name].items():
                    design = change.create(Design(campaign_id=campaign_id, **stored.columns(blueprint) | named(unit)))
                    (machine,) = commission(change, design, name=unit)
                    row = Participant(battle=self.battle, side=side, machine=machine, number=len(self.ids) + 1)
                    self.ids[unit] = str(change.create(row).pk)
            change.announce("A battle")
        self.url = f"battles/{self.battle.pk}/"

    def at(self, turn, phase):
        with changing(self.gm.user, self.battle.campaign_id) as change:
            change.update(self.battle, turn=turn, phase=phase)
            change.announce("Time passes")

    def give(self, name):
        hand = self.gm.post(f"{self.url}draw-card/", side="Lancers", card=name)["hands"][0]["cards"]
        return next(each["id"] for each in hand if each["name"] == name)

    def play(self, name, *units, status=200, **choices):
        targets = [self.ids[unit] for unit in units]
        return self.owner.post(f"{self.url}play-card/", status, card=self.give(name), participants=targets, **choices)

    @property
    def board(self):
        return board_of(Viewer(self.gm.user), self.battle)

    def __getitem__(self, name):
        return self.board.by_id[UUID(self.ids[name])].unit


@pytest.fixture
def new_fight(gm, owner, campaign):
    return lambda: Fight(gm, owner, UUID(campaign["id"]))


@pytest.fixture
def fight(new_fight):
    return new_fight()
