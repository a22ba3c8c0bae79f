"""Shots, blows and matrices."""

from combat.battlelords.basics.rules.kinds import Location, WeaponType
from combat.battlelords.fighters.rules.fighter import Matrix
from combat.battlelords.fights.models import BattlelordRawSpot
from combat.battlelords.fights.prospects import Prospect
from combat.battlelords.fights.rules import attacks
from combat.battlelords.fights.rules.attacks import Attack
from combat.battlelords.fights.scene import Place, Scene
from combat.battlelords.fights.services.steps import Story
from combat.battlelords.wounds.landing import land_hit
from combat.battlelords.wounds.rules.hits import Blow
from core.dice.percentile import HUNDRED, Percentile, PercentileResult
from core.dice.roller import Roller
from core.journal.change import Change
from core.spelling import signed


def attack(
    change: Change, prospect: Prospect, made: Attack, check: Percentile, target: Place, roller: Roller, story: Story
) -> None:
    scene, place, weapon = prospect.scene, prospect.place, made.weapon
    result = check.roll(roller, "attack")
    outcome = "a malfunction" if result.fumble else "a hit" if result.success else "a miss"
    line = f"{place} {'fires' if made.deed.fires else 'strikes'} at {target} ({weapon.name}): {outcome}"
    story.add(line, place, public=f"{place} attacks ({weapon.name})" if target.hidden else line)
    terms = ", ".join(f"{term.label} {signed(term.value)}" for term in check.terms)
    seen = f"Rolled {result.roll.total} against a parry." if made.parry else f"{_rolled(result)}."
    story.add(f"{_rolled(result)}: {terms}.", place, target, public=seen if _is_players(place) else "")
    if made.deed.fires:
        aimed = place.seat.aimed_at_id == target.id
        change.update(place.seat, fired_at=target.seat, aimed_at=target.seat if aimed else None)
        if weapon.rounds is not None:
            # A weapon that fails does so on its first round.
            change.update(place.weapon_row(weapon), rounds=weapon.rounds - (1 if result.fumble else made.rounds_fired))
    if result.fumble:
        _malfunction(change, scene, place, made, roller, story)
    elif result.success:
        count = made.rounds_landing(roller)
        if made.rounds_fired > 1:
            story.add(f"{count} of {made.rounds_fired} rounds land{'s' if count == 1 else ''}.", place, target)
        for number in range(count):
            blow = Blow(
                roller.sum_of("damage", weapon.damage),
                location=None if number else made.called,
                weapon_type=weapon.type,
                integrity_loss=weapon.integrity_reduction,
                temporary=weapon.id is None,
                cause="" if place.hidden else weapon.name,
            )
            _land(change, scene, target, blow, roller, story)
        _disturb(change, scene, target, roller, story, surely=weapon.type is WeaponType.HAND)


def release(change: Change, prospect: Prospect, matrix: Matrix, target: Place, roller: Roller, story: Story) -> None:
    scene, place = prospect.scene, prospect.place
    line = f"{place} releases {matrix.name}"
    story.add(f"{line} at {target}", place, public=line if target.hidden else None)
    if check := prospect.resistance:
        result = check.roll(roller, "survival")
        line = f"{target} {'resists' if result.success else 'fails to resist'}"
        outcome = "a success" if result.success else "a failure"
        story.add(f"{check.label}: {_rolled(result).lower()}, {outcome}.", place, target, public=line)
        if result.success:
            return
    if matrix.effect:
        story.add(matrix.effect, place, target)
    if matrix.damage:
        damage = roller.sum_of("damage", matrix.damage) + matrix.boost * prospect.plan.boost
        blow = Blow(damage, ignores_armor=True, cause="" if place.hidden else matrix.name)
        _land(change, scene, target, blow, roller, story)
        _disturb(change, scene, target, roller, story, surely=False)


def _is_players(place: Place) -> bool:
    return place.seat.fighter.owner_id is not None


def _rolled(result: PercentileResult) -> str:
    return f"Rolled {result.roll.total} against {result.check.needs}%"


def _malfunction(change: Change, scene: Scene, place: Place, made: Attack, roller: Roller, story: Story) -> None:
    found = scene.charts.malfunction(made.weapon.type, roller.several("malfunction", 1, HUNDRED).total)
    story.add(f"Malfunction, by the house chart: {found.text}.", place)
    if found.disables and made.weapon.id:
        change.update(place.weapon_row(made.weapon), fault=found.state)


def _land(change: Change, scene: Scene, target: Place, blow: Blow, roller: Roller, story: Story) -> None:
    now = {"fight": scene.fight, "seat": target.seat, "round": scene.fight.round}
    raw = {Location(each.location) for each in BattlelordRawSpot.objects.filter(**now)}
    landed = land_hit(change, target.seat.fighter, blow, scene.charts, roller, raw)
    if landed.harm.critical and landed.harm.location not in raw:
        change.create(BattlelordRawSpot(location=landed.harm.location, **now))
    # The damage dice are in plain view. What the armor and the body make of them is not.
    seen = f"{landed.public} ({landed.hit.damage} damage rolled)."
    story.add(f"{landed.public}. {' '.join(landed.lines)}", target, public=seen)


def _disturb(change: Change, scene: Scene, target: Place, roller: Roller, story: Story, *, surely: bool) -> None:
    """Once for each attack that connects, whatever the armor made of it."""
    if not (order := target.generating):
        return
    result = None if surely or target.down else attacks.voiding(scene.charts).roll(roller, "void")
    voided = result is None or result.success
    if voided:
        change.update(order, dropped=True)
    line = f"The matrix of {target} {'is voided, and its power lost' if voided else 'holds'}."
    story.add(f"{line} {_rolled(result)} (house value)." if result else line, target)
