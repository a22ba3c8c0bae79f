"""The dealings in rank and title that move XP or money by rules of their own."""

from uuid import UUID

from characters.experience.selectors import budget_of
from characters.experience.services import add_xp
from characters.gear.services import object_to, pay
from characters.identity.models import Character
from characters.identity.services import advise, report_npc_gain, tell
from characters.standing.rules.background import RANK, TITLE, Background
from characters.standing.rules.choices import Corps
from characters.standing.rules.dealings import (
    COMMISSION_PRICE,
    TRADE_FROM_TP,
    may_buy_commission,
    must_answer_to_blake,
    pariah_reputation,
    title_in_trade,
)
from characters.standing.rules.factions import STEINER
from characters.standing.rules.standing import Standing
from characters.standing.services.steps import afresh, editing_standing, record
from characters.stats import services as stats
from characters.stats.rules.book import TRAITS
from characters.stats.rules.costs import POINT_XP, ZERO_GRADE_XP
from characters.stats.rules.refs import Ref, StatKind
from characters.stats.selectors import profile_of
from characters.stats.services import Grant, settle_wealth
from core.advice import breach
from core.dice.modifiers import Modifier
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.ledger.models import Category
from core.outcome import Done
from core.spelling import money, signed
from core.users.models import User


def enlist(*, actor: User, character_id: UUID, corps: Corps | None = None) -> Done[Standing]:
    """Buy the lowest grade, O0 or E0, which costs 50 XP."""
    with editing_standing(actor, character_id) as (change, character, before):
        if before.person.rank:
            raise Conflict(f"{character} already has a rank.")
        record(change, character, corps=corps or before.who.choices.corps)
        price = _spend(change, character, before.who, RANK, ZERO_GRADE_XP)
        after = afresh(character)
        tell(change, character, f"{character} becomes {after.person.style} ({signed(-price)} XP)")
    return change.done(after)


def release_spare_xp(*, actor: User, character_id: UUID) -> Done[Standing]:
    """Take back the XP paid towards a grade that the service does not use. Left alone, it counts for a promotion."""
    with editing_standing(actor, character_id) as (change, character, before):
        rank = before.person.rank
        if not (rank and rank.spare_xp):
            raise Conflict(f"{character} has no spare XP in Rank.")
        _set_xp(change, character, before.who, RANK, rank.grade.xp)
        if before.who.choices.at_grade == str(rank.paid_for):
            record(change, character, at_grade=str(rank.grade))
        tell(change, character, f"{character} stays {rank.full_name} and takes back {rank.spare_xp:,} XP")
    return change.done(afresh(character))


def buy_commission(*, actor: User, character_id: UUID) -> Done[Standing]:
    """In the Magistracy of Canopus, pay 10,000 C-bills in place of the Officer field. With no rank yet, buy O1 too."""
    with editing_standing(actor, character_id) as (change, character, before):
        if not may_buy_commission(before.who):
            raise Conflict("Only the Magistracy of Canopus sells commissions, and only one to each.")
        record(change, character, corps=Corps.OFFICER, commission_bought=True)
        if not before.person.rank:
            _spend(change, character, before.who, RANK, POINT_XP)
        pay(change, character, COMMISSION_PRICE, "A commission", Category.FEE)
        tell(change, character, f"{character} buys a commission for {money(COMMISSION_PRICE)} C-bills")
    return change.done(afresh(character))


def trade_for_title(*, actor: User, character_id: UUID, give_up: str) -> Done[Standing]:
    """As a Lyran, give up Connections or Wealth of 5 TP or more for a Title of half the points. The rest is lost."""
    with editing_standing(actor, character_id) as (change, character, before):
        who, name = before.who, TRAITS[give_up].name
        tp = title_in_trade(who, give_up)
        if tp is None:
            raise Invalid(f"That takes {name} +{TRADE_FROM_TP} or more, and must raise the Title.", field="give_up")
        if who.home is not STEINER:
            advise(change, character, breach("Title", f"Only Lyrans can trade {name} for a Title."))
        given = -_set_xp(change, character, who, give_up, 0)
        _set_xp(change, character, who, TITLE, tp * POINT_XP)
        _forfeit(change, character, given - tp * POINT_XP, f"{name} traded for a Title")
        if not character.in_play:
            settle_wealth(change, character, who.profile, profile_of(character))
        tell(change, character, f"{character} trades {name} for Title {signed(tp)}")
    return change.done(afresh(character))


def renounce_title(*, actor: User, character_id: UUID) -> Done[Standing]:
    """Give up a title. Its XP does not come back."""
    with editing_standing(actor, character_id) as (change, character, before):
        if not (title := before.person.title):
            raise Conflict(f"{character} has no title.")
        _forfeit(change, character, -_set_xp(change, character, before.who, TITLE, 0), "Title renounced")
        tell(change, character, f"{character} is no longer {title.name}, and gets no XP back")
    return change.done(afresh(character))


def keep_title(*, actor: User, character_id: UUID) -> Done[Standing]:
    """Refuse the Word of Blake's demand to renounce a title, and lose 4 Reputation for no XP."""
    with editing_standing(actor, character_id) as (change, character, before):
        if not must_answer_to_blake(before.who, before.person):
            raise Conflict(f"Nobody is asking {character} to renounce a title.")
        tp = pariah_reputation(before.who)
        lost = -_set_xp(change, character, before.who, "reputation", tp * POINT_XP)
        _forfeit(change, character, lost, "Shunned for keeping a title")
        record(change, character, kept_title=True)
        tell(change, character, f"{character} keeps the title and falls to Reputation {signed(tp)}")
    return change.done(afresh(character))


def _set_xp(change: Change, character: Character, who: Background, key: str, xp: int) -> int:
    """Returns how much XP went onto the trait."""
    trait = who.trait(key)
    moved = xp - (trait.holding.xp if trait else 0)
    stats.buy(change, character, [Grant(Ref(StatKind.TRAIT, key), moved, trait.holding.id if trait else None)])
    return moved


def _spend(change: Change, character: Character, who: Background, key: str, xp: int) -> int:
    price = _set_xp(change, character, who, key, xp)
    object_to(change, character, budget_of(character, profile_of(character)).objection)
    report_npc_gain(change, character)
    return price


def _forfeit(change: Change, character: Character, xp: int, reason: str) -> None:
    """XP that left a trait is taken off what was earned, so that it cannot be spent again."""
    if not character.is_npc:
        add_xp(change, character, [Modifier(reason, -xp)])
