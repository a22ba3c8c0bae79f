from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.adventures.selectors import running
from campaigns.calendar.selectors import books_are_open
from campaigns.landholds import selectors as landholds
from campaigns.landholds.forecasts import with_coming_checks
from campaigns.league_records.standings import standings_of
from campaigns.overview.agenda import agenda_for
from campaigns.overview.party import member
from campaigns.setup.services import USUAL_START
from campaigns.trinaries.rules.house import CLAN_LEAGUE
from characters.identity import selectors as characters
from characters.identity.models import Character
from characters.sheet.selectors import DOSSIERS
from core.access.claims import Right
from core.access.models import Role
from core.journal import selectors as journal
from core.web.pages import SHORT_PAGE, PageRequest, page_of, viewer_of

RECENT_ENTRIES = 4
MOST_ADVENTURES = MOST_LANDHOLDS = 3


def home(request: PageRequest) -> HttpResponse:
    memberships = list(request.user.memberships.select_related("campaign").order_by("campaign__search_name"))
    context = {
        "memberships": [each for each in memberships if not each.campaign.archived],
        "deleted": [each.campaign for each in memberships if each.campaign.archived and each.role == Role.GM],
        "usual_start": USUAL_START,
    }
    return render(request, "campaigns/overview/home.html", context)


def overview(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    pcs = characters.visible(viewer, DOSSIERS).filter(campaign=campaign, kind=Character.Kind.PC)
    lands = landholds.ESTATES.filter(landholds.seen(viewer), campaign=campaign)[:MOST_LANDHOLDS]
    recent = journal.standing(journal.history(viewer, campaign_id=campaign.pk))[:RECENT_ENTRIES]
    agenda, party = agenda_for(viewer, campaign), page_of(request, pcs, "_party", SHORT_PAGE)
    context = {
        "campaign": campaign,
        "agenda": agenda,
        "needs": page_of(request, agenda.needs, "_needs", SHORT_PAGE),
        "adventures": running(viewer, campaign.pk)[:MOST_ADVENTURES],
        "estates": with_coming_checks(viewer, lands),
        "standings": standings_of(campaign.pk) if campaign.house[CLAN_LEAGUE] else None,
        "party": [member(viewer, character) for character in party],
        "party_page": party,
        "last_step": campaign.steps.order_by("-date").first(),
        "entries": [journal.as_seen(viewer, entry) for entry in recent],
    }
    return render(request, "campaigns/overview/overview.html", context)


def settings(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id, Right.RUN)
    context = {"campaign": campaign, "books_are_open": books_are_open(campaign)}
    return render(request, "campaigns/overview/settings.html", context)
