from collections.abc import Iterator

from combat.corrections.catalogue import ATTACKS
from combat.corrections.selectors import last_action
from combat.encounters.selectors import Scene, Seat
from combat.instincts.rules.nerve import NERVE, Outcome
from combat.personal.panel import Mode, Offers, Panel, Quick


def _comrades(scene: Scene, seat: Seat) -> list[Seat]:
    side = (each for each in scene.seats if each.combatant.side == seat.combatant.side)
    return [
        each
        for each in side
        if each.combatant.character.is_npc
        and not (each.combatant.acted or each.fighter.health.down or each.fighter.inert)
    ]


def _joins_in(seat: Seat) -> bool:
    nerve = seat.fighter.stance.status(NERVE)
    return not seat.combatant.hidden and (nerve is None or nerve.value == Outcome.ATTACKS.status.value)


def _prepare_group(panel: Panel) -> None:
    group, ticked = _comrades(panel.scene, panel.seat), panel.chosen.getlist("actors")
    panel.shown["group"] = [(seat, str(seat.id) in ticked if ticked else _joins_in(seat)) for seat in group]
    foes = (each for each in panel.scene.seats if each.combatant.side != panel.seat.combatant.side)
    panel.targets = sorted(
        (each for each in foes if not each.fighter.health.down), key=lambda each: each.combatant.number
    )


def _quick(scene: Scene, seat: Seat) -> Iterator[Quick]:
    target = next((each for each in scene.seats if each.id == seat.combatant.last_target_id), None)
    if target is None or target.fighter.health.down or seat.fighter.health.condition.stunned:
        return
    if last := last_action(seat, ATTACKS):
        yield Quick("repeat", f"Again at {'the spot' if 'x_m' in last.typed else target.name}", key="l")


SHORTCUTS = Offers(
    actions=(),
    modes=(
        Mode(
            "group_attack",
            "Group",
            "g",
            "combat/corrections/_group.html",
            _prepare_group,
            lambda scene, seat: scene.by_gm and len(_comrades(scene, seat)) > 1,
            acts_for_seat=False,
            everyday=True,
        ),
    ),
    quick=_quick,
)
