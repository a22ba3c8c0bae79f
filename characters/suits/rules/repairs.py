"""The work that a damaged suit needs, and what comes of each try at it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from characters.stats.rules import refs
from characters.stats.rules.refs import Ref
from characters.suits.rules.book import DATA, Kind, Power, System
from characters.suits.rules.suit import Battlesuit, Scar, Slot
from core.rulebook.tables import Row, read_table

ARMOR, BREACH, MODULAR, OTHER = "armor", "breach", "modular-weapon", "other"


class Method(StrEnum):
    REPAIR = "repair"
    REPLACE = "replace"


class Verdict(StrEnum):
    DONE = "done"
    PARTIAL = "partial"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Procedure:
    component: str
    method: Method
    tn: int  # added to the target number, so below 0 is easier
    minutes: int
    partial_up_to: int  # the widest failure that still half succeeds
    partial: str
    skill: Ref

    def verdict(self, margin: int) -> Verdict:
        return Verdict.DONE if margin >= 0 else Verdict.PARTIAL if -margin <= self.partial_up_to else Verdict.FAILED

    def minutes_for(self, verdict: Verdict) -> int:
        return self.minutes * (2 if verdict is Verdict.PARTIAL and self.component == MODULAR else 1)


def _procedure(row: Row) -> Procedure:
    figures = row.integer("tn"), row.integer("minutes"), row.integer("partial_up_to", 0)
    skill = refs.skill(f"Technician/{row['skill']}")
    return Procedure(row["component"], Method(row["method"]), *figures, row["partial"], skill)


PROCEDURES = {(each.component, each.method): each for each in read_table(DATA / "repairs.csv", _procedure)}


@dataclass(frozen=True, slots=True)
class Job:
    key: str
    name: str
    procedures: tuple[Procedure, ...]  # a repair first, if one is possible
    slots: tuple[Slot, ...] = ()


def jobs(suit: Battlesuit) -> Iterator[Job]:
    if suit.power is Power.DESTROYED:
        return
    if lost := suit.armor_points - suit.armor_left:
        plates = PROCEDURES[ARMOR, Method.REPLACE]
        yield Job(
            ARMOR,
            f"Armor, {lost} of {suit.armor_points} points lost",
            (replace(plates, minutes=plates.minutes * lost),),
        )
    if suit.breaches:
        name = "A breach" if suit.breaches == 1 else f"One of {suit.breaches} breaches"
        yield Job(BREACH, name, (PROCEDURES[BREACH, Method.REPAIR],))
    for slot in suit.slots:
        slots = tuple(suit.slots_of(slot.fitting)) if slot.fitting else (slot,)
        if slot.is_part and slot == slots[0] and any(each.hits or each.makeshift for each in slots):
            name = f"{slot.name}, {suit.blocks[slot.area].name} {slot.number}"
            yield Job(f"{slot.area}-{slot.number}", name, tuple(_procedures(suit, slots)), slots)


def mended(suit: Battlesuit, job: Job, procedure: Procedure, verdict: Verdict) -> Battlesuit:
    if verdict is Verdict.FAILED:
        return suit
    if not job.slots:
        return replace(suit, armor_lost=0) if job.key == ARMOR else replace(suit, breaches=suit.breaches - 1)
    makeshift = verdict is Verdict.PARTIAL and procedure.component != MODULAR
    after = suit.scarred(*(Scar(slot.area, slot.number, hits=0, makeshift=makeshift) for slot in job.slots))
    restarts = job.slots[0].system is System.POWER_PLANT and not after.hits_on(System.POWER_PLANT)
    return replace(after, power=Power.RUNNING) if restarts else after


def _procedures(suit: Battlesuit, slots: tuple[Slot, ...]) -> Iterator[Procedure]:
    """What is lost or wrecked can only be replaced, and so can what was badly mended."""
    first, fitting = slots[0], slots[0].fitting
    wrecked = all(each.spent for each in slots) and (fitting or first.system is System.ARM_ACTUATORS)
    is_weapon = fitting is not None and fitting.kind is Kind.WEAPON
    component = MODULAR if fitting and is_weapon and suit.mount_of(fitting) else first.system
    for method in (Method.REPLACE,) if wrecked or first.lost or not any(each.hits for each in slots) else Method:
        found = PROCEDURES.get((component, method), PROCEDURES[OTHER, method])
        yield replace(found, skill=PROCEDURES[MODULAR, Method.REPLACE].skill) if is_weapon else found
