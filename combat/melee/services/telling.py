"""An exchange in words."""

from collections.abc import Sequence

from combat.encounters.selectors import Seat
from combat.melee.rules.efforts import Tally
from combat.melee.rules.exchange import Melee
from combat.melee.rules.holds import Grapple, Grip
from combat.melee.rules.maneuvers import Effect
from combat.melee.rules.outcome import Exchange, Verdict
from combat.personal.services.narration import Story
from core.spelling import listing, number, signed

WINS: dict[str, str] = {
    Grapple.START: "{attacker} takes hold of {target}",
    Grapple.ESCAPE: "{attacker} breaks free of {target}",
    Grapple.REVERSE: "{attacker} reverses the hold on {target}",
    Effect.ANCHOR: "{attacker} anchors {target}",
    Effect.PIN: "{attacker} pins {target}",
    Effect.THROW: "{attacker} throws {target}",
    Effect.TRIP: "{attacker} catches the legs of {target}",
}
VERDICTS = {
    Verdict.WON: "{attacker} hits {target}",
    Verdict.GRAZED: "{attacker} hits {target}",
    Verdict.COUNTERED: "{target} turns the attack on {attacker}",
    Verdict.BLOCKED: "{target} blocks {attacker}",
    Verdict.MISSED: "{attacker} misses {target}",
}


def headline(melee: Melee, exchanges: Sequence[Exchange]) -> str:
    """The attacker's maneuvers can be seen. The defender's are left to show in what they do."""
    # Where a blow landed is added at the end, so a blow is told last.
    in_order = sorted(exchanges, key=lambda each: bool(each.on_target.blow or each.on_attacker.blow))
    said = list(dict.fromkeys(_result(melee, each) for each in in_order))
    twice = " twice" if len(said) < len(exchanges) else ""
    how = [each.name for each in melee.setup.maneuvers] + ["Flurry"] * (melee.effort.rolls > 1)
    return (f"{listing(how)}: " if how else "") + ", and ".join(said) + twice


def rolls(story: Story, seat: Seat, tally: Tally | None) -> None:
    if tally is None:
        return
    for result in filter(None, (tally.shield, *tally.results)):
        story.roll(seat, result)
    if len(tally.results) > 1:
        kept = ", ".join(map(number, tally.kept)) + "".join(f"; {t.label} {signed(t.value)}" for t in tally.once)
        story.aside(seat, f"{seat.name} totals {number(tally.margin)} from the best margins: {kept}.")


def _result(melee: Melee, exchange: Exchange) -> str:
    if exchange.verdict is Verdict.WON:
        return WINS.get(melee.maneuver.effect) or WINS.get(melee.setup.grapple or "") or VERDICTS[Verdict.WON]
    if exchange.grip is not melee.grip:
        return (
            "{target} slips free of {attacker}" if exchange.grip is Grip.APART else "{target} takes hold of {attacker}"
        )
    if melee.grip.is_held and melee.setup.grapple and exchange.verdict is not Verdict.COUNTERED:
        return "{target} keeps hold of {attacker}"
    return VERDICTS[exchange.verdict]
