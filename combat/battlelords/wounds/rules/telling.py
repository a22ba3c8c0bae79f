"""Hits and injections in words."""

from combat.battlelords.fighters.rules.fighter import Fighter
from combat.battlelords.wounds.rules.hits import Harm
from combat.battlelords.wounds.rules.injections import Cure, Injector
from core.dice.percentile import PercentileResult


def hit_in_public(harm: Harm) -> str:
    """What anyone at the table can see. It gives no figures."""
    if harm.killed or harm.knocked_out:
        result = " and dies" if harm.killed else " and falls unconscious"
    else:
        result = ", but the armor holds" if harm.cover and not (harm.real or harm.temporary) else ""
    hit = "a critical hit" if harm.critical else "a hit"
    return f"{harm.before.name} takes {hit} to the {harm.location.label.lower()}{result}"


def hit_in_full(harm: Harm) -> tuple[str, ...]:
    stopped, after = harm.stopped, harm.after
    steps = {
        "stopped by Threshold": stopped.deflected,
        "absorbed": stopped.absorbed,
        "temporary": harm.temporary,
        "to Body Points": harm.real,
    }
    shares = ", ".join(f"{points} {where}" for where, points in steps.items() if points) or "no harm"
    source = f" from {harm.blow.cause}" if harm.blow.cause else ""
    lines = [f"{max(0, harm.blow.damage)} damage{source}: {shares}."]
    if harm.cover and stopped.integrity_lost:
        ruined = " It protects there no longer." if stopped.integrity_lost == harm.cover.integrity else ""
        lines.append(f"{harm.cover.name} loses {stopped.integrity_lost} Integrity.{ruined}")
    if harm.real:
        lines.append(f"{after.body_points_left} of {after.body_points} Body Points left.")
    if harm.critical:
        penalty = f" ({harm.critical.penalty})" if harm.critical.penalty else ""
        lines.append(f"Critical, by the house chart: {harm.critical.effect}{penalty}.")
    if harm.shock:
        lines.append(_rolled(harm.shock, "stays conscious", "passes out"))
    return tuple(lines)


def cure_in_public(cure: Cure, injector: Injector, doses: int = 1, giver: str | None = None) -> str:
    """Without a `giver`, the patient does it."""
    patient, what = cure.before.name, f"{doses} {injector.label}{'s' if doses > 1 else ''}"
    result = "" if not cure.before.dead else ", and life returns" if cure.revived else ", in vain"
    return f"{giver} gives {patient} {what}{result}" if giver else f"{patient} takes {what}{result}"


def cure_in_full(cure: Cure) -> tuple[str, ...]:
    lines, after = [], cure.after
    if cure.revival:
        back = f"revived, and {cure.constitution_lost} Constitution is lost for good"
        lines.append(_rolled(cure.revival, back, "still dead"))
    if cure.rolled is not None:
        left = f"{after.body_points_left} of {after.body_points} Body Points"
        lines.append(f"Healing: rolled {cure.rolled}, and {cure.healed} healed. Now {left}.")
    if cure.addiction:
        lines.append(_rolled(cure.addiction, "addicted", "not addicted"))
    return tuple(lines)


def differences(before: Fighter, after: Fighter) -> tuple[str, ...]:
    figures = {"Body Points": "body_points_left", "Temporary damage": "temporary_damage"}
    return (
        *(
            f"{label}: from {getattr(before, name)} to {getattr(after, name)}."
            for label, name in figures.items()
            if getattr(before, name) != getattr(after, name)
        ),
        *(
            f"{'Now' if getattr(after, state) else 'No longer'} {state}."
            for state in ("unconscious", "dead", "addicted")
            if getattr(before, state) != getattr(after, state)
        ),
    )


def _rolled(result: PercentileResult, success: str, failure: str) -> str:
    outcome = success if result.success else failure
    return f"{result.check.label}: rolled {result.roll.total} against {result.check.needs}%, so {outcome}."
