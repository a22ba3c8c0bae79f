"""What a job would do to an item, in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from characters.gear.rules.book import Item
from characters.gear.rules.failures import Fault
from characters.gear.rules.modifications import STEALTHS
from characters.gear.rules.workmanship import MODIFIED
from characters.workshop.rules.jobs import Ending, Job
from core.dice.checks import Check
from core.spelling import listing, money, signed

RUINS = {Fault.FEED: "The feed is wrecked, and must be repaired first.", Fault.DESTROYED: "It is destroyed."}
NO_CHANGE = "Nothing changes, and it can be tried again."


@dataclass(frozen=True, slots=True)
class Difference:
    figure: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.figure} {self.before} → {self.after}" if self.before else self.outcome

    @property
    def outcome(self) -> str:
        return f"{self.figure} {self.after}".strip()


@dataclass(frozen=True, slots=True)
class Prospect:
    ending: Ending
    chance: Fraction
    differences: tuple[Difference, ...]
    drawbacks: tuple[Difference, ...]  # against a clean success
    note: str


def prospects(job: Job, check: Check) -> list[Prospect]:
    """The best ending is always listed, however unlikely."""
    chances = {Ending.CLEAN: Fraction()} | job.chances(check)
    certain = job.at_risk[0] if len(job.at_risk) == 1 else None
    best, found = job.after(Ending.CLEAN).item, []
    for ending, chance in chances.items():
        after = job.after(ending, certain if ending is Ending.FLAWED else None).item
        drawbacks = differences(best, after) if ending.takes else ()
        found.append(Prospect(ending, chance, differences(job.piece.item, after), drawbacks, _note(job, ending)))
    return found


def _note(job: Job, ending: Ending) -> str:
    if ending is Ending.FLAWED and len(job.at_risk) > 1:
        return f"A die takes 1 from the {listing(job.at_risk, 'or')} BAR."
    return "" if ending.takes else without_gain(job, ending)


def without_gain(job: Job, ending: Ending) -> str:
    return RUINS[job.ruin] if ending is Ending.RUINED else NO_CHANGE


def differences(before: Item, after: Item) -> tuple[Difference, ...]:
    """In the figures that count in play. Price and ratings are the same for every ending that takes."""
    old, new = dict(_figures(before)), dict(_figures(after))
    changed = [Difference(name, old[name], value) for name, value in new.items() if value != old[name]]
    gained = (Difference("", "", tag) for tag in after.tags if tag not in before.tags and not tag.startswith(MODIFIED))
    lost = [tag for tag in before.tags if tag == "encumbering" and not any("encumbering" in t for t in after.tags)]
    return (*changed, *gained, *(Difference("no longer", "", tag) for tag in lost))


def _figures(item: Item) -> Iterator[tuple[str, str]]:
    if weapon := item.weapon:
        yield "Damage", str(weapon.damage)
        yield "Range", "/".join(f"{limit.normalize():f}" for limit in weapon.ranges)
        yield "Attack", signed(weapon.attack_modifier)
        yield "Burst", str(weapon.burst)
        yield "Recoil", signed(weapon.recoil)
        yield "Shots", str(weapon.shots)
        yield "Power per shot", str(weapon.power_per_shot)
        yield "Reload price", money(weapon.reload_cost or 0)
        yield "Reload mass", f"{weapon.reload_mass.normalize():f} kg"
    elif armor := item.armor:
        yield "BAR", "/".join(map(str, armor.bar))
        yield "RFL rolls", signed(armor.reflexes)
        yield "DEX rolls", signed(armor.dexterity)
        yield "Perception", signed(armor.perception)
        yield from ((f"{kind.label} stealth", str(value)) for kind, value in zip(STEALTHS, armor.stealth, strict=True))
    else:
        yield "Rolls with it", signed(sum(term.value for term in item.terms))
