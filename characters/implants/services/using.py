"""Living with an implant: taking it off, loading and mending it, and what it does outside a fight."""

from uuid import UUID

from characters.abilities.services import outcome
from characters.assets.figures import Alteration
from characters.assets.services.alterations import review
from characters.assets.services.outcomes import ROLL_TOPIC, Rolled
from characters.gear.rules.built_in import built_in
from characters.gear.services import pay
from characters.health import services as vitals
from characters.health.rules.blows import land
from characters.identity.models import Character
from characters.identity.services import advise, tell
from characters.implants.rules import neural, scent
from characters.implants.rules.neural import Cause
from characters.implants.selectors import fitted
from characters.implants.services.editing import editing_implant
from characters.sheet.selectors import sheet_of
from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implants import AIR, Implant, Implants
from characters.stats.selectors import profile_of
from characters.stats.services import fitting_of
from core.advice import breach
from core.dice.checks import Result
from core.dice.roller import TypedDice
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import listing, money
from core.users.models import User


def adjust(
    *,
    actor: User,
    stat_id: UUID,
    detached: bool | None = None,
    toxin: str | None = None,
    scented: bool | None = None,
) -> Done[Alteration]:
    """Take a prosthetic off or put it on, say what toxin it holds, or let a scent out or fade."""
    with editing_implant(actor, stat_id) as (change, stat, implant):
        character, deeds = stat.character, []
        if detached not in (None, implant.fitting.detached):
            set_detached(change, character, implant, detached=bool(detached))
            review(change, character, stat)
            deeds.append(f"{'detaches' if detached else 'attaches'} {implant.name}")
        if toxin is not None and toxin != implant.fitting.toxin:
            _load(change, character, implant, toxin)
            deeds.append(f"loads {implant.name} with {toxin or 'nothing'}")
        if scented:
            release_scent(change, character, Implants((implant,)))
            deeds.append("releases pheromones")
        elif scented is not None and implant.fitting.scented:
            change.update(fitting_of(change, character, stat.pk), scented=False)
            deeds.append("lets the scent fade")
        if deeds:
            tell(change, character, Report(f"{character} {listing(deeds)}", lines=(scent.RELEASED,) if scented else ()))
    return change.done(fitted(stat))


def refill(*, actor: User, stat_id: UUID) -> Done[Alteration]:
    """Reload and recharge it. Ammunition has its price, and power, doses and thrust have none listed."""
    with editing_implant(actor, stat_id) as (change, stat, implant):
        character = stat.character
        if not implant.is_drained:
            raise Conflict(f"{implant.name} needs no refilling.")
        price = sum(each.refill_price for each in built_in(profile_of(character)) if each.implant.id == implant.id)
        fitting = fitting_of(change, character, stat.pk)
        change.update(fitting, spent=0)
        change.update_all((each, {"spent": 0}) for each in fitting.features.all())
        pay(change, character, price, f"Ammunition for {implant.name}")
        tell(change, character, f"{character} refills {implant.name}{_for(price)}")
    return change.done(fitted(stat))


def repair(*, actor: User, stat_id: UUID, price: int = 0) -> Done[Alteration]:
    """Mend wings, a tail or torn camouflage. The book sets no price, so a player's repair waits for the GM."""
    with editing_implant(actor, stat_id) as (change, stat, implant):
        character = stat.character
        if not implant.fitting.damage:
            raise Conflict(f"{implant.name} needs no repair.")
        change.update(fitting_of(change, character, stat.pk), damage=0)
        pay(change, character, price, f"Repair of {implant.name}")
        if not change.by_gm:
            advise(change, character, breach("Implants", f"The GM has yet to agree to the repair of {implant.name}."))
        tell(change, character, f"{character} has {implant.name} repaired{_for(price)}")
    return change.done(fitted(stat))


def feed_back(
    *, actor: User, stat_id: UUID, cause: Cause = Cause.CRITICAL, dice: TypedDice = None, margin: int | None = None
) -> Done[Rolled[Alteration]]:
    """The unit that a VDNI runs is hit: pass a BOD and WIL check, or take 2 and the margin of failure to the head."""
    with editing_implant(actor, stat_id) as (change, stat, implant):
        neural.require_feedback(implant, cause)
        character, roller = stat.character, change.roller(dice)
        sheet = sheet_of(character)
        rolls: tuple[Result, ...] = ()
        if margin is None:
            rolls = (neural.feedback_check(sheet).roll(roller, "feedback"),)
            margin = rolls[0].margin
        elif not change.by_gm:
            raise Forbidden("Only a GM can decide a check without dice.")
        text = f"{character} withstands the feedback ({cause})"
        if blow := neural.feedback(margin):
            impact = land(blow, sheet.body, roller)
            vitals.take_hit(change, character, impact)
            text = ", ".join((f"{character} suffers feedback: {outcome(impact.harm)}", *impact.effects))
            rolls += impact.harm.checks
        tell(change, character, Report(text, rolls), ROLL_TOPIC)
    return change.done(Rolled(fitted(stat), rolls))


def set_detached(change: Change, character: Character, implant: Implant, *, detached: bool) -> None:
    if not implant.is_external:
        raise Invalid(f"Only a surgeon can take out {implant.name}.", field="detached")
    change.update(fitting_of(change, character, implant.id), detached=detached)


def release_scent(change: Change, character: Character, implants: Implants) -> None:
    fitting = fitting_of(change, character, scent.effuser_to_use(implants).id)
    change.update(fitting, spent=fitting.spent + 1, scented=True)


def _load(change: Change, character: Character, implant: Implant, toxin: str) -> None:
    if not implant.is_a(Kind.AIR if toxin == AIR else Kind.TOXIC):
        raise Invalid(f"{implant.name} takes no {'air cartridge' if toxin == AIR else 'toxin'}.", field="toxin")
    change.update(fitting_of(change, character, implant.id), toxin=toxin)


def _for(price: int) -> str:
    return f" for {money(price)} C-bills" if price else ""
