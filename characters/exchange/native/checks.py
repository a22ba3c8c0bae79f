"""What the rows of one part must agree on, beyond each value being of the right kind."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from characters.assets.models import Loan, Purchase, Repayment, Vehicle
from characters.assets.rules.loans import MOST_PERCENT, LoanState, term_months
from characters.assets.rules.vehicles import check_weight
from characters.assets.rules.wealth import MOST_MONTHS
from characters.exchange.rules.intake import MOST_STAT_XP
from characters.gear.models import Gear
from characters.gear.rules import modifications
from characters.gear.rules.book import PRINTED_DAMAGE
from characters.homebrew.rules.copies import with_copy
from characters.identity.models import Character
from characters.legality.rules.vehicles import PARTS as VEHICLE_PARTS
from characters.power.models import PowerNpc
from characters.power.rules.book import LOWEST_LEVEL, POWER_TEMPLATES, TOP_LEVEL
from characters.power.rules.full_build import DISTINCTIONS
from characters.power.rules.generator import require_options
from characters.protomechs.models import ProtoMech, ProtoWeapon
from characters.protomechs.rules import frames
from characters.stats.models import Feature, Fitting, Stat, XpLine
from characters.stats.rules.agreed import IMPLANT
from characters.stats.rules.book import ATTRIBUTES, SKILLS, TRAITS, TraitSubject
from characters.stats.rules.implants import AIR, TOXIN
from characters.stats.rules.refs import FIELDS, StatKind
from characters.suits.models import Suit, SuitFitting, SuitScar
from characters.suits.rules.book import MOST_ARMOR, MOST_MP
from characters.suits.rules.layout import check_fits
from core.errors import Invalid
from core.ledger.models import Line
from core.rulebook.catalogue import Catalogue

BOOKS: dict[str, Catalogue[Any]] = {StatKind.ATTRIBUTE: ATTRIBUTES, StatKind.SKILL: SKILLS, StatKind.TRAIT: TRAITS}


def check_stats(stats: Sequence[Stat]) -> None:
    for stat in stats:
        stat.key = with_copy(BOOKS[stat.kind], stat.homebrew).find(stat.key).key
        if stat.homebrew and stat.homebrew[0]["key"] != stat.key:
            raise Invalid(f"The homebrew that comes with {stat.key} is for something else.")
        if not _rests_on_homebrew(stat):
            stat.ref.about(stat.about)
    attributes = [each.key for each in stats if each.kind == StatKind.ATTRIBUTE]
    if len(set(attributes)) < len(attributes):
        raise Invalid("An attribute is listed twice.")


def check_fittings(fittings: Sequence[Fitting]) -> None:
    if any(each.stat.key != IMPLANT for each in fittings) or len({each.stat_id for each in fittings}) < len(fittings):
        raise Invalid("Each entry must belong to an Implant/Prosthetic trait of its own.")
    for each in fittings:
        if each.toxin not in ("", AIR) and not TOXIN.fullmatch(each.toxin):
            raise Invalid(f"The toxin of {each} must be a damage code such as 2S/4.")


def check_features(features: Sequence[Feature]) -> None:
    if len({(each.fitting_id, each.key) for each in features}) < len(features):
        raise Invalid("An implant has the same feature twice.")


def _rests_on_homebrew(stat: Stat) -> bool:
    """A campaign may have changed its own list of subskills, and an aptitude may be for one of its skills."""
    of_a_skill = stat.kind == StatKind.TRAIT and stat.ref.as_trait.subject is TraitSubject.SKILL
    return bool(stat.homebrew) or (of_a_skill and not SKILLS.get(stat.about.partition("/")[0]))


def check_xp(lines: Sequence[XpLine]) -> None:
    totals: Counter[Stat] = Counter()
    for line in lines:
        if line.stat:
            totals[line.stat] += line.xp
    for stat, xp in totals.items():
        if abs(xp) > MOST_STAT_XP:
            raise Invalid(f"{stat} may hold at most {MOST_STAT_XP:,} XP.")


def check_ledger(lines: Sequence[Line]) -> None:
    balances = accumulate(line.amount for line in lines)
    for number, (line, balance) in enumerate(zip(lines, balances, strict=True), 1):
        if (line.number, line.balance) != (number, balance):
            raise Invalid(f"Entry {number} must have the number {number} and the balance {balance}.")


def check_power(rows: Sequence[PowerNpc]) -> None:
    for row in rows:
        if row.level not in (range(LOWEST_LEVEL, TOP_LEVEL + 1) if row.template else [None]):
            raise Invalid(
                f"A template goes with a level from {LOWEST_LEVEL} to {TOP_LEVEL}, and a full build has none."
            )
        fields = {slot: FIELDS.find(key) for slot, _, key in (each.partition(":") for each in row.training.split())}
        if row.template:
            template = POWER_TEMPLATES[row.template]
            require_options(template, fields, legendary=row.legendary, streetwise=bool(row.exchanged))
        row.training = " ".join(f"{slot}:{field.key}" for slot, field in fields.items())
        row.distinctions = " ".join(DISTINCTIONS.find(key).key for key in row.distinctions.split())


def check_gear(owned: Sequence[Gear]) -> None:
    for gear in owned:
        if len(modifications.read(gear.modifications)) > max(count for _, count in modifications.LEVELS):
            raise Invalid("No item takes that many modifications.")


def check_vehicles(vehicles: Sequence[Vehicle]) -> None:
    for vehicle in vehicles:
        check_weight(vehicle.machine.type, vehicle.machine.weight)
        vehicle.parts = " ".join(VEHICLE_PARTS.find(key).key for key in vehicle.parts.split())


def check_protomech(protomechs: Sequence[ProtoMech]) -> None:
    for each in protomechs:
        frames.check_frame(each.frame())
        fastest = max(each.walk_mp, each.jump_mp, each.glide_mp)
        sound = frames.LIGHTEST <= each.tons <= frames.HEAVIEST and each.hands <= 2 and 0 < each.bar <= frames.MOST_BAR
        if not sound or fastest > frames.MOST_MP:
            raise Invalid(f"No ProtoMech has the figures of {each}.")


def check_protomech_weapons(weapons: Sequence[ProtoWeapon]) -> None:
    for each in weapons:
        frames.check_hexes(each.short, each.medium, each.long)
        if each.spent > each.shots or (each.code and not PRINTED_DAMAGE.fullmatch(each.code)):
            raise Invalid(f"No weapon has the figures of {each}.")


def check_suits(suits: Sequence[Suit]) -> None:
    if sum(each.worn for each in suits) > 1 or len({each.vehicle for each in suits}) < len(suits):
        raise Invalid("Each suit needs a vehicle of its own, and only one can be worn.")
    for suit in suits:
        if suit.armor_points > MOST_ARMOR or max(suit.walk_mp, suit.run_mp, suit.jet_mp) > MOST_MP:
            raise Invalid(f"{suit} may have at most {MOST_ARMOR} armor points and {MOST_MP} MP.")


def check_suit_fittings(fittings: Sequence[SuitFitting]) -> None:
    by_suit = defaultdict(list)
    for each in fittings:
        by_suit[each.suit].append(each.value)
    for suit, fitted in by_suit.items():
        check_fits(replace(suit.bare, fittings=tuple(fitted)))


def check_scars(scars: Sequence[SuitScar]) -> None:
    if len({(each.suit, each.area, each.number) for each in scars}) < len(scars):
        raise Invalid("A slot is listed twice.")
    if any(each.hits > 2 for each in scars):
        raise Invalid("No slot takes more than 2 hits.")


def check_loans(loans: Sequence[Loan]) -> None:
    for loan in loans:
        usual = loan.principal > 0 and loan.months <= term_months(6) and loan.percent <= MOST_PERCENT
        if not usual or (loan.state == LoanState.REPOSSESSED and not loan.repossessed_on):
            raise Invalid(f"No lender gives the terms of {loan}.")


def check_repayments(repayments: Sequence[Repayment]) -> None:
    if any(each.amount < 0 for each in repayments):
        raise Invalid("A repayment cannot be below 0.")


def check_purchases(purchases: Sequence[Purchase]) -> None:
    for each in purchases:
        is_plan = each.months > 1 or each.unpaid
        paid_and_unpaid = (each.months - 1) * each.instalment + each.unpaid
        in_bounds = 1 <= each.months <= MOST_MONTHS and min(each.instalment, each.unpaid) >= 0
        if not in_bounds or paid_and_unpaid > each.price or (is_plan and not each.category):
            raise Invalid(f"The payments for {each} do not fit its price and category.")


def check_person(characters: Sequence[Character]) -> None:
    if any(each.is_creature for each in characters):
        raise Invalid("A creature has no character file. Import its species instead.")
