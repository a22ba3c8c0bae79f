"""Sweeping through infantry, and running them down."""

from dataclasses import dataclass, field, replace
from typing import Any, Self
from uuid import UUID

from characters.sheet.rules import Gait
from combat.encounters.selectors import Seat, everyone_in
from combat.encounters.services import marks
from combat.fighters.rules import ground
from combat.fighters.rules.stance import AIMING, Cover
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, pay
from combat.personal.services.attacks import commit
from combat.personal.services.landing import strike
from combat.personal.services.narration import Story
from combat.protomechs.rules.blows import dodge_of
from combat.protomechs.services.lining_up import Charge, Onset, line_up_charge, line_up_sweep
from core.dice.checks import Result
from core.dice.roller import Roller, TypedDice
from core.journal.change import Change
from core.outcome import Done
from core.spelling import listing
from core.users.models import User


@dataclass(frozen=True)
class Rampage:
    change: Change
    onset: Onset
    roller: Roller
    story: Story
    victims: list[Seat]
    dodgers: dict[UUID, Seat] = field(default_factory=dict)

    @classmethod
    def begin(cls, change: Change, onset: Onset, dice: TypedDice) -> Self:
        victims = onset.caught(everyone_in(onset.scene))
        # Controlling the first target gives no say over the dice of the rest.
        roller = commit(change, replace(onset, target=replace(onset.target, controlled=change.by_gm)), dice)
        marks.lift(change, onset.seat, AIMING)
        return cls(change, onset, roller, Story(attacker=onset.seat), victims)

    def meet(self, victim: Seat, attack: Result) -> None:
        """Nobody need dodge an attack that failed."""
        change, scene, dodge = self.change, self.onset.scene, None
        if not attack.success:
            return
        change.rely_on(victim.combatant.character)
        if check := dodge_of(victim.fighter):
            pay(change, scene, victim, Cost.INCIDENTAL)
            with self.roller.about(str(victim.id)):
                dodge = check.roll(self.roller, "defence")
            self.story.roll(victim, dodge.made_by(victim.name))
        if blow := self.onset.attack.blow(attack, dodge):
            self.story.hit(strike(change, scene, blow, victim, self.onset.seat, self.roller))
        else:
            self.dodgers[victim.id] = victim

    def tell(self, deed: str, first: Result) -> Acted:
        """The hidden are not counted."""
        seen, hit = [each for each in self.victims if not each.combatant.hidden], {h.victim.id for h in self.story.hits}
        if clear := [each for each in seen if each.id in self.dodgers.keys() - hit]:
            text = f"{listing([each.name for each in clear])} {'dodge' if clear[1:] else 'dodges'}."
            self.story.aside(clear[0], text, in_sight=True)
        struck = sum(each.id in hit for each in seen)
        outcome = "misses" if not struck else f"hits {struck} of {len(seen)}" if seen[1:] else "hits"
        headline = f"{{attacker}} {deed}, and {outcome}"
        return self.story.tell(
            self.change, self.onset.scene, headline, first, success=bool(struck or (hit and self.onset.scene.by_gm))
        )


def sweep(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any
) -> Done[Acted]:
    """A Simple action: one roll against all infantry in reach, who may each dodge. On Feralize it strikes twice."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        swing = line_up_sweep(scene, seat, **options)
        rampage, rolls = Rampage.begin(change, swing, dice), list[Result]()
        for attack in (swing.attack, swing.attack.without_edge)[: swing.blows]:
            standing = [each for each in rampage.victims if not (rolls and each.health.down)]
            if standing:
                rolls.append(rampage.story.roll(seat, attack.check.roll(rampage.roller, "attack")))
            for victim in standing:
                rampage.meet(victim, rolls[-1])
        twice = " twice" if rolls[1:] else ""
        acted = rampage.tell(f"strikes{twice} with the ProtoMech’s {swing.attack.arm.name.lower()}", rolls[0])
    return change.done(acted)


def charge(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any
) -> Done[Acted]:
    """Run through infantry. It rolls against each trooper, as `attack`, `attack_2` and so on, and each may dodge."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        lined = line_up_charge(scene, seat, **options)
        rampage, rolls = Rampage.begin(change, lined, dice), list[Result]()
        _run(change, lined)
        for victim in rampage.victims:
            trample = lined.against(victim).without_edge if rolls else lined.against(victim)
            rolls.append(trample.check.roll(rampage.roller, "attack"))
            # A roll at someone hidden is kept as theirs, so that no player reads it.
            rampage.story.roll(victim if victim.combatant.hidden else seat, rolls[-1])
            rampage.meet(victim, rolls[-1])
        acted = rampage.tell(f"charges {lined.move.metres} m in the ProtoMech", rolls[0])
    return change.done(acted)


def _run(change: Change, lined: Charge) -> None:
    combatant, move = lined.seat.combatant, lined.move
    start, towards = combatant.spot, lined.target.combatant.spot
    if start and towards:
        end = ground.step(start, towards, move.metres)
        change.update(combatant, x_m=end.x, y_m=end.y)
    moved = {"moved_m": combatant.moved_m + move.metres, "mp_spent": move.points.value}
    change.update(combatant, gait=Gait.RUN, cover=Cover.NONE, prone=False, **moved)
    lined.seat.restance()
