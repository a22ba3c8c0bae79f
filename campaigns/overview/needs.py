"""Everything that waits for one user in a campaign, whether the calendar or the table brought it up."""

from collections.abc import Iterator, Sequence

from django.urls import reverse

from campaigns.missions.selectors import latest_mission
from campaigns.schedule.events import Decision, Event, Topic
from campaigns.trinaries.models import Trinary
from campaigns.trinaries.rules.house import CLAN_LEAGUE
from characters.building.selectors import waiting
from characters.identity import selectors as characters
from characters.identity.models import Character
from combat.encounters.selectors import visible_encounters
from core.access.check import Viewer
from core.access.models import Campaign

MOST = 30  # of each kind


def needs(viewer: Viewer, campaign: Campaign, by_the_calendar: Sequence[Event]) -> list[Event]:
    """The urgent first."""
    at_the_table = (
        Event(campaign.date, Topic.TABLE, text, campaign.claim(), decision=decision)
        for text, decision in _at_the_table(viewer, campaign)
    )
    return sorted([*by_the_calendar[:MOST], *at_the_table], key=lambda event: not event.urgent)


def _at_the_table(viewer: Viewer, campaign: Campaign) -> Iterator[tuple[str, Decision]]:
    here, gm = [campaign.pk], viewer.runs(campaign.pk)
    owned = characters.visible(viewer).filter(campaign=campaign, owner=viewer.user)[:MOST]
    own = [each for each in owned if viewer.acts_as(each.owner_id)]
    if gm and campaign.memberships.count() == 1:
        yield "Nobody has joined yet", Decision("Show the invite", reverse("people", args=here))
    if campaign.house[CLAN_LEAGUE]:
        yield from _in_the_league(viewer, campaign)
    elif not gm and not own:
        yield "You have no character here", Decision("Build one", reverse("character-new", args=here))
    for each in waiting(viewer, characters.CHARACTERS).filter(campaign=campaign)[:MOST]:
        yield f"{each} waits for approval", Decision("Review", reverse("approvals", args=here))
    for each in own:
        if each.status in (Character.Status.DRAFT, Character.Status.RETURNED):
            state = "is still being built" if each.status == Character.Status.DRAFT else "was returned by the GM"
            yield f"{each} {state}", Decision("Go on", reverse("build", args=[each.pk]))
    for fight in visible_encounters(viewer).filter(campaign=campaign, ended=False)[:MOST]:
        state = f"is in turn {fight.turn}" if fight.turn else "is being set up"
        yield f"{fight} {state}", Decision("Open", reverse("encounter", args=[fight.pk]), urgent=bool(fight.turn))


def _in_the_league(viewer: Viewer, campaign: Campaign) -> Iterator[tuple[str, Decision]]:
    """A league's player needs a force, and no character."""
    commanded = Trinary.objects.filter(campaign=campaign, player=viewer.user, archived=False)[:MOST]
    own = [each for each in commanded if viewer.acts_as(each.player_id)]
    if not own and not viewer.runs(campaign.pk):
        yield "You have no force here", Decision("Found one", reverse("forces", args=[campaign.pk]) + "?_found")
    for each in own:
        if not each.mustered:
            yield f"{each} is still being built", Decision("Go on", reverse("trinary", args=[each.pk]))
    mission = latest_mission(campaign.pk)
    if mission and not mission.over:
        yield f"The mission {mission} is open", Decision("Open", reverse("mission", args=[mission.pk]))
    elif mission and mission.chooser in own:
        yield "You pick the next mission", Decision("See the tracks", reverse("missions", args=[campaign.pk]))
    elif viewer.runs(campaign.pk):
        yield "No mission is open", Decision("Set one up", reverse("missions", args=[campaign.pk]))
