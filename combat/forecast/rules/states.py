"""All that lasts about a fighter from turn to turn. Runs share these, so each is worked out only once."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from characters.health.rules.injuries import Injuries
from characters.health.rules.vitality import Condition, Health
from combat.beasts.rules.poison import paralysis
from combat.fighters.rules.senses import Sense, camouflage, glows
from combat.fighters.rules.stance import AIMING, FIRED, HELD, HOLDING, MOUNTED, Stance, Status
from combat.forecast.rules.kits import Kit, Outfit, kit_of
from combat.forecast.rules.memory import Memory
from combat.forecast.rules.scenario import Entrant, is_out, shaped
from combat.instincts.rules.nerve import Outcome, outcome_of
from combat.instincts.rules.packs import has_fallen, place_of
from combat.instincts.rules.rage import is_raging
from combat.melee.rules.holds import Hold
from combat.personal.rules.attacks import IMMOBILE
from core.dice.modifiers import total

LEFT_OUT = (AIMING, FIRED, MOUNTED)
MODELLED_HOLDS = (Hold.SUCKER, Hold.COILS, Hold.SNARE)
WEIGHT, SUITED_WEIGHT = 4, 20  # in a `Memory`


class State:
    """Never changed. It is compared by identity, which makes it a cheap key."""

    def __init__(self, memory: Memory, entrant: Entrant, kit: Kit, outfit: Outfit, health: Health, stance: Stance):
        self.memory, self.entrant, self.kit, self.outfit = memory, entrant, kit, outfit
        body = replace(kit.fighter.body, health=health, tactical=outfit.suit.armor if outfit.suit else None)
        self.fighter = fighter = shaped(replace(kit.fighter, body=body, stance=stance, suit=outfit.suit))
        self.health, self.statuses, self.prone = fighter.health, stance.statuses, stance.prone
        self.stunned, self.damage = self.health.condition.stunned, health.condition.damage
        self.down, self.killed, self.out = self.health.down, has_fallen(fighter), is_out(fighter)
        self.fled = self.out and outcome_of(fighter) is Outcome.FLEES
        self.in_machine = fighter.piloted is not None
        self.helpless = fighter.inert or bool(paralysis(fighter))
        self.ties = tuple(stance.every(HOLDING, HELD))
        self.rooted = bool(fighter.stance.every(IMMOBILE, HELD))
        self.timed = any(each.last_turn is not None for each in self.statuses)
        lasting = any(each.damage for each in self.statuses)
        self.needs_upkeep = bool(self.timed or lasting or health.bleeding_rate or health.painless)
        self.raging, self.place = is_raging(fighter), place_of(fighter)

    @cached_property
    def sign(self) -> object:
        """The same for all states with the same arms and movement."""
        return self.memory.token("sign", self.kit, self.statuses)

    @cached_property
    def as_fighter(self) -> object:
        """The same for all states that attack and defend alike."""
        return self.memory.token("fighter", self.sign, total(self.health.penalties), self.stunned, self.prone)

    @cached_property
    def hide(self) -> object:
        """The same for everyone whom a blow gets through to alike."""
        body, health = self.fighter.body, self.health
        plates = tuple((each.bar, each.coverage, each.behind) for each in body.armor)
        shell = body.tactical and (body.tactical.points, body.tactical.bar)
        return self.memory.token("hide", plates, shell, health.resilience, health.swarm, health.mindless, health.frail)

    @cached_property
    def as_mark(self) -> object:
        """The same for everyone who is alike to shoot at."""
        it = self.fighter
        seen = (it.size, camouflage(it), camouflage(it, Sense.INFRARED), glows(it), it.evasion, it.nature is None)
        still = it.inert or it.stance.status(IMMOBILE) is not None
        return self.memory.token("mark", self.hide, seen, still, self.stunned, it.combat_sense, self.prone)

    def changed(
        self,
        health: Health | None = None,
        *,
        outfit: Outfit | None = None,
        statuses: Iterable[Status] | None = None,
        prone: bool | None = None,
    ) -> "State":
        """Only the condition and the injuries of `health` are kept, as in the database."""
        health, outfit = health or self.health, outfit or self.outfit
        same = outfit is self.outfit and not health.injuries and not self.health.injuries
        return _state(
            self.memory,
            self.entrant,
            self.kit if same or health.down else None,
            outfit,
            health.condition,
            health.injuries,
            self.statuses if statuses is None else statuses,
            self.prone if prone is None else prone,
        )

    def put(self, status: Status, *replacing: str) -> "State":
        """In place of any of the same key."""

        def marked() -> State:
            kept = (each for each in self.statuses if each.key not in (status.key, *replacing))
            return self.changed(statuses=(*kept, status))

        return self.memory.recall(("put", self, status, replacing), marked)

    def lift(self, *keys: str) -> "State":
        return self.memory.recall(
            ("lift", self, keys), lambda: self.changed(statuses=(s for s in self.statuses if s.key not in keys))
        )

    def shaken_off(self) -> "State":
        """Which also gets free of an anchoring blade."""

        def clear() -> State:
            kept = (each for each in self.statuses if not (each.key == IMMOBILE and each.other_id))
            return self.changed(self.health.now(stunned=False), statuses=kept)

        return self.memory.recall(("shake off", self), clear)


def is_let_go(status: Status) -> bool:
    return status.key in (HOLDING, HELD) and status.value not in MODELLED_HOLDS


def first_state(memory: Memory, entrant: Entrant) -> State:
    def as_it_stands() -> State:
        makings, stance, health = entrant.makings, entrant.stance, entrant.makings.sheet.health
        kept = (
            replace(each, id=None)
            for each in stance.statuses
            if not (each.key in LEFT_OUT or each.private or is_let_go(each))
        )
        outfit = Outfit(makings.suit, makings.wear)
        return _state(memory, entrant, None, outfit, health.condition, health.injuries, kept, stance.prone)

    return memory.recall(("first", entrant.id), as_it_stands)


def _state(
    memory: Memory,
    entrant: Entrant,
    kit: Kit | None,
    outfit: Outfit,
    condition: Condition,
    injuries: Injuries,
    statuses: Iterable[Status],
    prone: bool,
) -> State:
    made = kit or kit_of(memory, entrant, outfit, condition, injuries)
    marks = tuple(sorted(statuses, key=lambda each: each.name))

    def new() -> State:
        place, health = entrant.stance, replace(made.fighter.health, condition=condition, injuries=injuries)
        stance = Stance(
            prone=prone, statuses=marks, darkness=place.darkness, stands_out=place.stands_out, world=place.world
        )
        return State(memory, entrant, made, outfit, health, stance)

    return memory.recall(
        (made, outfit, condition, injuries, marks, prone), new, SUITED_WEIGHT if outfit.suit else WEIGHT
    )
