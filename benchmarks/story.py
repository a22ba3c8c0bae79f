"""Routes that fill a campaign with years of play, far quicker than the API would."""

import random
from itertools import accumulate, product
from uuid import UUID, uuid4

from django.db import connection
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.links.texts import searchable_text
from campaigns.notes.models import Note
from characters.building.rules.templates import TEMPLATES
from characters.building.services.characters import create_character
from characters.identity.models import Character
from core.access.models import Membership, Role
from core.journal.models import Entry
from core.records import named, searchable
from core.users.models import User
from core.web.api import Api

PLAYERS, ENTRIES, NOTES = 6, 5000, 200
NOTE_WORDS = (60, 150, 300, 400, 900)  # from a jotting to an evening's log
COMMONEST = "the of and to a in patrol was they at".split()  # noqa: SIM905
SYLLABLES = "ba con der el fi gor hal in ka lon mer no pa ri sto tur ven wi".split()  # noqa: SIM905


class Prose:
    """Made-up words that are as unevenly common as a language's are."""

    def __init__(self) -> None:
        self.luck = random.Random(1)
        rest = ["".join(parts) for length in (2, 3) for parts in product(SYLLABLES, repeat=length)]
        self._words = COMMONEST + rest
        self._weights = list(accumulate(1 / rank for rank in range(1, len(self._words) + 1)))

    def line(self, count: int) -> str:
        return " ".join(self.luck.choices(self._words, cum_weights=self._weights, k=count)).capitalize()

    def text(self, people: list[UUID]) -> str:
        paragraphs = range(self.luck.choice(NOTE_WORDS) // 50)
        return "\n\n".join(f"{self.line(50)} [[character:{self.luck.choice(people)}]]." for _ in paragraphs)


class FilledStory(Api):
    schema = None

    def create(self, request: Request, campaign_id: UUID, scale: int) -> Response:
        campaign, prose = self.viewer.campaign(campaign_id), Prose()
        names = (uuid4().hex[:20] for _ in range(PLAYERS * scale))
        players = User.objects.bulk_create(User(username=name, folded_username=name) for name in names)
        Membership.objects.bulk_create(Membership(campaign=campaign, user=each, role=Role.PLAYER) for each in players)
        for player in players:
            create_character(actor=player, campaign_id=campaign_id, name=prose.line(2), template=next(iter(TEMPLATES)))
        lines = (prose.line(8) for _ in range(ENTRIES * scale))
        Entry.objects.bulk_create(
            Entry(campaign=campaign, actor=self.user, as_gm=True, text=line, search_text=searchable(line))
            for line in lines
        )
        people = list(Character.objects.filter(campaign=campaign).values_list("pk", flat=True))
        notes = []
        for number in range(NOTES * scale):
            name, text = prose.line(3), prose.text(people) + (" Zanzibar." if number == NOTES // 2 else "")
            note = Note(campaign=campaign, author=self.user, secret=number % 2 == 1, text=text, **named(name))
            note.search_text = searchable_text(name, text)
            notes.append(note)
        Note.objects.bulk_create(notes)
        return Response()


class Settled(Api):
    """Postgres gathers its statistics a minute after so many rows arrive. A benchmark cannot wait for that."""

    schema = None

    def create(self, request: Request) -> Response:
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("ANALYZE")
        return Response()
