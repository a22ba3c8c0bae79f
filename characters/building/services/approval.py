"""From the builder into play, by way of the GM."""

from uuid import UUID

from characters.building.rules.house import APPROVAL
from characters.building.rules.review import campaign_limits
from characters.building.selectors import reviewed_afresh
from characters.building.services.calendars import move_running_dates
from characters.experience.selectors import opening_xp
from characters.experience.services import add_xp
from characters.identity.models import Character
from characters.identity.rules import born_for
from characters.identity.selectors import CHARACTERS, kept_by
from characters.identity.services import advise, editing_character, tell
from core.access.claims import Right
from core.access.locks import locked
from core.advice import breach
from core.errors import Conflict
from core.journal.change import Change, adding_to
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import money
from core.users.models import User

Status = Character.Status


def enter_play(*, actor: User, character_id: UUID) -> Done[Character]:
    """Finish a build. A player's waits for the GM if the campaign asks for that, and is usable meanwhile."""
    with editing_character(actor, character_id) as (change, character):
        if character.status in (Status.DRAFT, Status.RETURNED):
            breaches = reviewed_afresh(character).breaches
            change.warn(*breaches)
            always = change.house[APPROVAL] == "all" or character.status == Status.RETURNED
            if change.by_gm or not (breaches or always):
                _approve(change, character, "")
                tell(change, character, f"{character} enters play")
            else:
                change.update(character, status=Status.WAITING)
                tell(change, character, f"{character} is sent to the GM")
    return change.done(character)


def approve(*, actor: User, character_id: UUID, comment: str = "") -> Done[Character]:
    """As GM, accept a build, or a player's breaches since."""
    with editing_character(actor, character_id, Right.RUN) as (change, character):
        if character.status == Status.APPROVED:
            raise Conflict(f"{character} is already approved.")
        _approve(change, character, comment)
        tell(change, character, Report(f"Approved {character}", lines=(comment,) if comment else ()))
    return change.done(character)


def send_back(*, actor: User, character_id: UUID, comment: str) -> Done[Character]:
    """As GM, return a build to its player, saying what to change."""
    with editing_character(actor, character_id, Right.RUN) as (change, character):
        if character.owner_id is None:
            raise Conflict(f"{character} has no player to go back to.")
        change.update(character, status=Status.RETURNED, gm_comment=comment)
        tell(change, character, Report(f"Returned {character} to the player", lines=(comment,)))
    return change.done(character)


def bring_into(*, actor: User, character_id: UUID, campaign_id: UUID) -> Done[Character]:
    """Move a character from outside any campaign into one, whose GM will have to approve it."""
    with locked(actor), adding_to(actor, campaign_id, Right.VIEW) as change:
        character = change.viewer.fetch(CHARACTERS, character_id, Right.PLAY)
        if character.campaign or not change.campaign:
            raise Conflict(f"{character} is already in a campaign.")
        born = born_for(character.age, change.campaign.date, character.born)
        if character.born:
            move_running_dates(change, character, born.year - character.born.year)
        change.update(character, campaign=change.campaign, born=born)
        animals = list(kept_by(character))
        change.update_all((each, {"campaign": change.campaign}) for each in animals)
        # Its owner was their own GM until now, so this campaign's GM is told what they gave themselves.
        if not change.by_gm:
            build = reviewed_afresh(character).build
            means = f"{build.budget.earned:,} XP and {money(build.balance)} C-bills"
            means += "".join(f", and the animal {each}" for each in animals if not each.archived)
            advise(change, character, breach("New arrival", f"{character} comes from outside, with {means}."))
            if character.in_play:  # otherwise the review of the build will find them
                advise(change, character, *campaign_limits(build))
        change.announce(f"{character} joins the campaign")
    return change.done(character)


def _approve(change: Change, character: Character, comment: str) -> None:
    if not character.in_play:
        add_xp(change, character, opening_xp(character))
    change.delete_all(list(character.breaches.all()))
    change.update(character, status=Status.APPROVED, in_play=True, gm_comment=comment)
