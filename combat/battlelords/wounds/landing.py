"""Hits and injections inside another service's change. The caller checks the right, and describes the change."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from uuid import UUID

from django.db.models import Max, prefetch_related_objects

from combat.battlelords.basics.rules.kinds import Location
from combat.battlelords.charts.rules.charts import Charts
from combat.battlelords.fighters.models import Battlelord, BattlelordCritical, BattlelordWear
from combat.battlelords.fighters.selectors import fighter_of
from combat.battlelords.wounds.models import BattlelordHit, search_text
from combat.battlelords.wounds.rules import hits, injections, telling
from combat.battlelords.wounds.rules.hits import Blow, Harm
from combat.battlelords.wounds.rules.injections import Cure, Injector
from combat.battlelords.wounds.selectors import prospect_for, prospect_seen
from core import limits
from core.dice.roller import Roller
from core.journal.change import Change


@dataclass(frozen=True, slots=True)
class Landed:
    hit: BattlelordHit
    harm: Harm

    @property
    def public(self) -> str:
        return telling.hit_in_public(self.harm)

    @property
    def lines(self) -> tuple[str, ...]:
        """With the target's figures, so for its player and the GMs."""
        return telling.hit_in_full(self.harm)


def land_hit(
    change: Change, target: Battlelord, blow: Blow, charts: Charts, roller: Roller, struck: Collection[Location] = ()
) -> Landed:
    """`target` is a row of `FIGHTERS`, and stays current. `struck` has had a critical in this round."""
    harm = hits.harm(fighter_of(target), blow, charts, roller, struck)
    after = harm.after
    change.update(
        target,
        damage=after.damage,
        temporary_damage=after.temporary_damage,
        odd_blows=after.odd_blows,
        unconscious=after.unconscious,
        dead=after.dead,
    )
    if (cover := harm.cover) and (harm.stopped.absorbed or harm.stopped.integrity_lost):
        integrity = cover.full_integrity - cover.integrity + harm.stopped.integrity_lost
        absorption = cover.full_absorption - cover.absorption + harm.stopped.absorbed
        set_wear(change, target, cover.armor_id, harm.location, integrity, absorption)
    if harm.critical:
        change.create(BattlelordCritical(fighter=target, **asdict(harm.critical)))
        _read_again(target, "criticals")
    return Landed(change.create(_record(target, harm)), harm)


def give_injection(
    change: Change, medic: Battlelord, patient: Battlelord, injector: Injector, roller: Roller, doses: int = 1
) -> Cure:
    """Both are rows of `FIGHTERS`. The dice are `INJECTION_ROLLS`, and `telling.cure_in_full` words the result."""
    prospect = prospect_for(medic, patient, injector, doses)
    cure = injections.cure(fighter_of(patient), prospect, roller)
    change.rely_on(medic, patient)
    change.warn(*prospect_seen(change.viewer, medic, patient, injector, doses).advice)
    after, today = cure.after, change.today
    if cure.rolled is not None:
        change.update(
            patient,
            damage=after.damage,
            temporary_damage=after.temporary_damage,
            unconscious=after.unconscious,
            dead=after.dead,
            constitution=after.constitution,
            addicted=after.addicted,
            injected_on=today,
        )
    return cure


def set_wear(
    change: Change, fighter: Battlelord, armor_id: UUID, location: Location, integrity: int, absorption: int
) -> None:
    """The figures are what has been lost in all."""
    lost = {"integrity": integrity, "absorption": absorption}
    if row := next((row for row in fighter.wear.all() if (row.armor_id, row.location) == (armor_id, location)), None):
        change.update(row, **lost)
    elif integrity or absorption:
        change.create(BattlelordWear(fighter=fighter, armor_id=armor_id, location=location, **lost))
        _read_again(fighter, "wear")


def _read_again(fighter: Battlelord, part: str) -> None:
    fighter.refresh_from_db(fields=[part])
    prefetch_related_objects([fighter], part)


def _record(target: Battlelord, harm: Harm) -> BattlelordHit:
    cause, effect = harm.blow.cause[: limits.NAME_LENGTH], harm.critical.effect if harm.critical else ""
    return BattlelordHit(
        fighter=target,
        number=target.hits.aggregate(last=Max("number", default=0))["last"] + 1,
        cause=cause,
        search_text=search_text(cause, harm.location, effect),
        location=harm.location,
        damage=max(0, harm.blow.damage),
        body_damage=harm.real,
        temporary_damage=harm.temporary,
        critical=harm.critical is not None,
        effect=effect,
        knocked_out=harm.knocked_out,
        killed=harm.killed,
        **asdict(harm.stopped),
    )
