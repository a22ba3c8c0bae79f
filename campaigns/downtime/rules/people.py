"""Someone with time on their hands, and what they were told to do with it."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from uuid import UUID

from characters.advancement.rules.training import Teacher
from characters.health.rules.impairment import impaired
from characters.health.rules.vitality import Health, health_of
from characters.sheet.rules import Sheet
from characters.stats.rules.profile import Holding, Profile, derive
from characters.stats.rules.refs import Ref
from creatures.animals.rules import physique
from creatures.animals.rules.handling import Pupil
from creatures.animals.rules.programs import Program


class Activity(StrEnum):
    TRAIN = "train"
    TEACH = "teach"
    TEND = "tend"
    REST = "rest"
    HANDLE = "handle"  # tame an animal, or teach it a program


PARTNERS = {Activity.TRAIN: "teacher", Activity.TEACH: "pupil", Activity.TEND: "patient"}
ANSWERS = {Activity.TRAIN: Activity.TEACH, Activity.TEACH: Activity.TRAIN}


@dataclass(frozen=True, slots=True)
class Task:
    activity: Activity
    skill: Ref | None = None
    other_id: UUID | None = None  # the teacher, the pupil, the patient or the animal
    other_name: str = ""  # as the player knows them
    outsider: Teacher | None = None
    until_level: int | None = None
    hospital: bool = False
    allowed: bool = False  # whether it has the GM's word
    program: Program | None = None

    def is_about(self, skill: Ref | None) -> bool:
        return bool(self.skill and skill and self.skill.same(skill))


@dataclass(frozen=True, slots=True)
class Person:
    id: UUID
    name: str
    npc: bool
    in_play: bool
    age: int
    holdings: tuple[Holding, ...]
    profile: Profile
    health: Health
    task: Task | None = None
    days_studied: int = 0  # towards the next lesson
    lessons: tuple[date | None, ...] = ()  # when each of those that may still take up their time began
    pupil: Pupil | None = None  # of an animal that is being handled

    @property
    def sheet(self) -> Sheet:
        """Without gear, which bears on no check of downtime."""
        return Sheet(impaired(self.profile, self.health.injuries), self.health, ())

    def answers(self, other: "Person") -> bool:
        """Whether their two orders are the two sides of the same lessons."""
        mine, theirs = self.task, other.task
        if not mine or not theirs or ANSWERS.get(mine.activity) is not theirs.activity:
            return False
        return (mine.other_id, theirs.other_id) == (other.id, self.id) and mine.is_about(theirs.skill)

    def taught(self, skill: Holding, xp: int) -> "Person":
        others = (holding for holding in self.holdings if holding != skill)
        return self._rederived((*others, replace(skill, xp=skill.xp + xp)), self.age) if xp else self

    def schooled(self, pupil: Pupil) -> "Person":
        return replace(self, pupil=pupil)._rederived(tuple(physique.holdings(pupil.block)), self.age)

    def aged(self, age: int) -> "Person":
        return self if age == self.age else self._rederived(self.holdings, age)

    def _rederived(self, holdings: tuple[Holding, ...], age: int) -> "Person":
        profile = derive(holdings, self.profile.house, self.profile.phenotype, age)
        was = self.health
        health = health_of(profile, was.condition, npc=self.npc, creature=was.creature, injuries=was.injuries)
        return replace(self, holdings=holdings, age=age, profile=profile, health=replace(health, swarm=was.swarm))
