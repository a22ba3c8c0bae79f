from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from uuid import UUID

from characters.gear.models import wear_values
from characters.health.models import Injury, Vitals, injury_values
from characters.health.rules import wounds
from characters.health.rules.armor import mended
from characters.health.rules.blows import Impact, wear_after
from characters.health.rules.vitality import Condition, Health
from characters.health.selectors import health_from
from characters.identity.models import Character
from characters.identity.services import advise, editing_being, tell
from characters.stats.selectors import profile_of
from characters.stats.services import fitting_of
from core.advice import Advice, breach, note
from core.errors import Invalid
from core.journal.change import Change
from core.outcome import Done
from core.spelling import state_phrase
from core.users.models import User


def health_of(character: Character) -> Health:
    return health_from(character, profile_of(character))


def store(change: Change, character: Character, health: Health) -> None:
    store_all(change, [(character, health)])


def store_all(change: Change, updates: Iterable[tuple[Character, Health]]) -> None:
    change.update_all((character.vitals, _values(character.vitals, health.condition)) for character, health in updates)


def _values(vitals: Vitals, after: Condition) -> dict[str, object]:
    return asdict(after) | wear_values(mended(vitals.wear, vitals.condition, after))


def store_with_injuries(change: Change, updates: Sequence[tuple[Character, Health]]) -> None:
    """As `store_all`, and make the injury rows match. An injury without an id is new."""
    store_all(change, updates)
    rows = {row.pk: row for row in Injury.objects.filter(character__in=[character for character, _ in updates])}
    present = [(character, injury) for character, health in updates for injury in health.injuries]
    change.update_all([(rows.pop(injury.id), injury_values(injury)) for _, injury in present if injury.id])
    change.delete_all(list(rows.values()))
    change.create_all([Injury(character=owner, **injury_values(each)) for owner, each in present if not each.id])
    for character, _ in updates:
        getattr(character, "_prefetched_objects_cache", {}).pop("injuries", None)


def take_hit(change: Change, character: Character, impact: Impact) -> None:
    """Store all that a blow did to the character and to their armor."""
    store(change, character, impact.harm.after)
    change.create_all([Injury(character=character, **injury_values(injury)) for injury in impact.injuries])
    if impact.graze and impact.graze.points:
        fitting = fitting_of(change, character, impact.graze.implant.id)
        change.update(fitting, damage=fitting.damage + impact.graze.points)
    if impact.wears_armor and impact.plate:
        worn = character.gear.get(pk=impact.plate.id) if impact.plate.id else character.vitals
        change.update(worn, **wear_values(wear_after(impact, worn.wear, change.house)))


def set_condition(*, actor: User, character_id: UUID, **values: int | bool) -> Done[Health]:
    """Set damage, fatigue, burned Edge or a state by hand. A player who heals themselves waits for the GM."""
    with editing_being(actor, character_id) as (change, character):
        before = health_of(character)
        after = before.now(**values)
        _check_fits(after, values)
        old, new = before.condition, after.condition
        store(change, character, after)
        if not change.by_gm:
            advise(change, character, *_unearned(character, old, new))
        changed = [state_phrase(name, value) for name, value in asdict(new).items() if value != getattr(old, name)]
        if changed:
            tell(change, character, f"{character}: {', '.join(changed)}")
    return change.done(after)


def rest(*, actor: User, character_id: UUID, minutes: int = 1) -> Done[Health]:
    """Shed stun, and BOD points of fatigue a minute."""
    with editing_being(actor, character_id) as (change, character):
        after = wounds.rest(health_of(character), minutes)
        store_with_injuries(change, [(character, after)])
        if after.bleeding_rate:
            needs = "first aid" if after.condition.bleeding else "surgery"
            change.warn(note("Bleeding", f"Rest does not stop it: {character} still needs {needs}."))
        if change.wrote:
            tell(change, character, f"{character} rests for {minutes} min: fatigue {after.condition.fatigue}")
    return change.done(after)


def _unearned(character: Character, old: Condition, new: Condition) -> Iterator[Advice]:
    """Fatigue and stun pass with a little rest. The rest does not mend by saying so."""
    if any(getattr(new, name) < getattr(old, name) for name in ("damage", "bleeding", "unconscious", "dead")):
        yield breach("Healing", f"{character} was healed by hand, which takes the GM's word.")
    if new.edge_burned < old.edge_burned:
        yield breach("Edge", f"{character} got Edge back, which only XP or the GM gives.")


def _check_fits(health: Health, values: dict[str, int | bool]) -> None:
    for name, most in (("fatigue", health.fatigue_capacity), ("edge_burned", health.edge)):
        if values.get(name, 0) > most:
            raise Invalid(f"This character can have at most {most} {name.replace('_', ' ')}.", field=name)
