"""Rolling a system, changing its star, and sharing or deleting it."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from campaigns.links.kinds import Scope
from campaigns.worlds import notes
from campaigns.worlds.models import System
from campaigns.worlds.rules import naming, stars, steps, worlds
from campaigns.worlds.rules.book import Star
from campaigns.worlds.rules.examples import NUMERALS, Example
from campaigns.worlds.rules.kinds import LIFE_ZONE
from campaigns.worlds.rules.luck import new_seed
from campaigns.worlds.services.charting import Chart, charting
from campaigns.worlds.services.wording import changes_in_words, locks_for, readings_in_words
from core.access.claims import Right
from core.advice import note
from core.dice.roller import TypedDice
from core.errors import Conflict
from core.journal.change import adding_to
from core.outcome import Done
from core.records import named, with_search_name
from core.spelling import listing
from core.users.models import User


def roll_system(
    *,
    actor: User,
    campaign_id: UUID,
    name: str = "",
    seed: str = "",
    dice: TypedDice = None,
    habitable: bool = False,
    settlement: str | None = None,
    realm: str | None = None,
    secret: bool = True,
    **chosen: Any,
) -> Done[System]:
    """As GM, roll a whole named system. The same `seed` and choices always give the same one."""
    seed = seed or new_seed()
    name = name or naming.coin(f"{seed}/name")
    with adding_to(actor, campaign_id, Right.RUN) as change:
        star_name = naming.coin(f"{seed}/star", {name})
        chart = Chart(
            change, System(campaign_id=campaign_id, seed=seed, secret=secret, star_name=star_name, **named(name))
        )
        chart.roll_star({}, dice)
        chart.roll_star(steps.holding(chart.settings, _star_choices(chosen)))
        if habitable:
            _make_one_habitable(chart)
        if settlement or realm:
            main = chart.main_world()
            landing = {} if main.surface else {worlds.DETAILED.key: True}
            chart.roll_orbit(
                main.slot, steps.holding(main.settings, {"settlement": settlement, "realm": realm} | landing)
            )
        chart.name_afresh()
        chart.save()
        change.describe(f"Rolled the {name} system: a {chart.system.star} star with {chart.system.slots} orbits")
    return change.done(chart.system)


def add_example(*, actor: User, campaign_id: UUID, example: Example, secret: bool = True) -> Done[System]:
    """As GM, add Euclid or Karachi. Where the book's example and its tables differ, the tables win."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        chart = Chart(change, System(campaign_id=campaign_id, secret=secret, **named(example.name)))
        chart.roll_star({}, example.dice)
        for slot, orbit in enumerate(example.orbits, 1):
            chosen = {worlds.BODY.key: orbit.body, **orbit.chosen}
            rolled = chart.roll_orbit(slot, steps.holding({}, chosen), orbit.dice)
            chart.roll_orbit(slot, steps.holding(rolled.settings, chosen))  # the book overrules some of its own dice
            chart.written[slot] = {"name": f"{example.name} {NUMERALS[slot - 1]}", **orbit.written}
        chart.save()
        change.describe(f"Added the {example.name} system")
    return change.done(chart.system)


def edit(*, actor: User, system_id: UUID, **values: Any) -> Done[System]:
    """As GM, rename, share or annotate a system, or choose its star and slots. Null gives one back to its dice."""
    with charting(actor, system_id) as chart:
        change, system = chart.change, chart.system
        chosen = _star_choices({key: values.pop(key) for key in (*stars.STEPS, "star") if key in values})
        was_secret, old_name = system.secret, system.name
        change.update(system, **with_search_name(notes.to_store(Scope(change.viewer, change.campaign), system, values)))
        for planet in chart.present:
            if planet.name == old_name and not planet.own_name:
                chart.written[planet.slot] = {"name": system.name}
        chart.roll_star(steps.holding(chart.settings, chosen))
        chart.save()
        if was_secret and not system.secret:
            change.describe(f"Shared the {system} system with the players")
        elif system.secret and not was_secret:
            change.describe(f"Hid the {system} system from the players")
        elif change.wrote:
            change.describe(f"Changed the {system} system{changes_in_words(chart.primary.readings, chosen)}")
    return change.done(system)


def roll_again(
    *, actor: User, system_id: UUID, keys: Sequence[str] = (), dice: TypedDice = None, seed: str = ""
) -> Done[System]:
    """As GM, roll the `steps` or `dice` that are named, or else all that is not chosen, locked or in use."""
    with charting(actor, system_id) as chart:
        change, system = chart.change, chart.system
        chart.seed = seed or new_seed()
        if keys or dice:
            chart.roll_star(steps.without(chart.settings, keys), dice)
            chart.save()
            change.describe(f"Rolled for {system}: {readings_in_words(chart.primary.readings, [*keys, *(dice or ())])}")
        else:
            _roll_everything(chart)
            change.describe(f"Rolled the {system} system again: a {system.star} star with {system.slots} orbits")
    return change.done(system)


def lock(*, actor: User, system_id: UUID, keys: Sequence[str], locked: bool = True) -> Done[System]:
    """As GM, hold values as they are, or give locked and chosen ones back to their dice."""
    with charting(actor, system_id) as chart:
        values, words = locks_for(chart.primary.readings, keys, locked=locked)
        chart.roll_star(steps.holding(chart.settings, values, locked=True))
        chart.save()
        if chart.change.wrote:
            chart.change.describe(f"{words} of {chart.system}")
    return chart.change.done(chart.system)


def make_habitable(*, actor: User, system_id: UUID) -> Done[System]:
    """As GM, give the likeliest body in the life zone what it lacks for people to live in the open."""
    with charting(actor, system_id) as chart:
        slot = _make_one_habitable(chart)
        chart.save()
        if chart.change.wrote:
            chart.change.describe(f"Made {chart.planets[slot]} habitable")
    return chart.change.done(chart.system)


def archive(*, actor: User, system_id: UUID) -> Done[System]:
    """As GM, delete a system. Nothing is lost, and it can be restored."""
    with charting(actor, system_id) as chart:
        chart.change.update(chart.system, archived=True)
        chart.save()
        if used := [planet.name for planet in chart.present if planet.slot in chart.in_use]:
            chart.change.warn(note("Worlds", f"Whatever is on {listing(used)} comes back if you restore the system."))
        chart.change.describe(f"Deleted the {chart.system} system")
    return chart.change.done(chart.system)


def restore(*, actor: User, system_id: UUID) -> Done[System]:
    """As GM, bring a deleted system back."""
    with charting(actor, system_id, archived=True) as chart:
        chart.change.viewer.require(chart.system.campaign, Right.RUN)
        if not chart.system.archived:
            raise Conflict(f"The {chart.system} system is not deleted.")
        chart.change.update(chart.system, archived=False)
        chart.save()
        chart.change.describe(f"Restored the {chart.system} system")
    return chart.change.done(chart.system)


def _star_choices(chosen: dict[str, Any]) -> dict[str, Any]:
    star: Star | None = chosen.pop("star", None)
    return chosen | (stars.choices_for(star) if star else {})


def _make_one_habitable(chart: Chart) -> int:
    candidates = [world for world in chart.worlds() if world.slot in LIFE_ZONE] or chart.worlds()
    busy = {planet.slot for planet in chart.present if planet.worked_on} | chart.in_use
    best = max(candidates, key=lambda world: (world.appeal, world.slot not in busy))
    chart.roll_orbit(best.slot, worlds.made_habitable(best.settings, chart.primary.star, best.slot, chart.seed))
    return best.slot


def _roll_everything(chart: Chart) -> None:
    chart.change.update(chart.system, seed=chart.seed)
    # Another star would change the air, water and life of a world that kept its dice.
    star = (stars.TYPE.key, stars.SUBTYPE.key) if chart.in_use else ()
    chart.roll_star(steps.only_held(chart.settings, *star))
    for slot, planet in chart.planets.items():
        if slot in chart.in_use:
            chart.change.warn(note("Worlds", f"{planet} is in use in the campaign, so it and its star stay."))
        else:
            chart.written[slot] = {"seed": chart.seed}
            # A lock on its air would be worth nothing if it became a gas giant.
            chart.orbits[slot] = steps.only_held(chart.orbits[slot], *([worlds.BODY.key] if planet.worked_on else []))
    chart.keep_slots()
    chart.name_afresh()
    chart.save()
