"""The usual campaign is two copies of a chapter, with a journal and notes. The large one is ten times each."""

from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.urls import get_resolver

from benchmarks.story.chapter import Chapter, write_chapter
from benchmarks.story.copying import Copy, insert
from benchmarks.story.prose import Prose
from benchmarks.story.routes import routes
from benchmarks.story.visitor import Visitor
from benchmarks.targets.stage import SCALE
from campaigns.links.texts import searchable_text
from campaigns.notes.models import Note
from characters.identity.models import Character
from combat.encounters.models import Encounter
from core.access.models import Membership, Role
from core.journal.models import SNAPSHOT_FORMAT, Entry, Mention
from core.records import named
from core.users.models import User

CHAPTERS, ENTRIES, NOTES = 2, 5000, 200


def build(guests: Sequence[str]) -> dict[str, Any]:
    """Each campaign has a GM and players of its own. The users named in `guests` become GMs of both."""
    with transaction.atomic():
        chapter = write_chapter()
        usual, large = (_campaign(chapter, scale, guests) for scale in (1, SCALE))
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")  # as Postgres would by itself, a minute after so many rows arrive
    return {"usual": usual, "large": large, "routes": list(_readable())}


def _readable() -> Iterator[str]:
    """Pages, and what the API gives besides single records. Some pages turn out to take only a POST."""
    for route, view in routes(get_resolver("config.urls").url_patterns):
        if not route.startswith("/api/") or getattr(view, "actions", {}).get("get", "retrieve") != "retrieve":
            yield route


def _campaign(chapter: Chapter, scale: int, guests: Sequence[str]) -> dict[str, Any]:
    first = Copy(chapter)
    copies = [first, *(Copy(chapter, number, first) for number in range(1, CHAPTERS * scale))]
    rows = [row for copy in copies for row in copy.rows]
    insert(rows)
    campaign_id, gm_id, prose = first.of(chapter.campaign_id), first.of(chapter.people["GM"].pk), Prose()
    hosts = User.objects.filter(username__in=guests)
    insert(Membership(campaign_id=campaign_id, user=user, role=Role.GM) for user in hosts)
    characters = [row for row in rows if isinstance(row, Character)]
    fights = [row.pk for row in rows if isinstance(row, Encounter)]
    _journal(campaign_id, gm_id, characters, fights, ENTRIES * scale - len(chapter.entries), prose)
    latest = [first.twin(entry, number=None) for entry in chapter.entries]
    insert(latest)
    insert(
        Mention(entry=twin, subject_id=first.of(mention.subject_id))
        for entry, twin in zip(chapter.entries, latest, strict=True)
        for mention in entry.mentions.all()
    )
    insert(_notes(campaign_id, gm_id, [each.pk for each in characters], NOTES * scale, prose))
    visitors = {role: Visitor(User.objects.get(pk=first.of(user.pk))) for role, user in chapter.people.items()}
    people = {role: each.credentials() | {"shown": first.of(chapter.shown[role])} for role, each in visitors.items()}
    return {**visitors["GM"].get(f"campaigns/{campaign_id}/"), "people": people}


def _journal(
    campaign_id: UUID, gm_id: UUID, characters: list[Character], fights: list[UUID], count: int, prose: Prose
) -> None:
    """Half are the players' own doings, and half the GM's. One in two is public, and one in four is in a fight."""
    party = [each for each in characters if each.kind == Character.Kind.PC]
    entries, mentions = [], []
    for number in range(count):
        as_gm, public, line = number % 2 == 0, prose.luck.random() < 1 / 2, prose.line(8)
        subject = prose.luck.choice(characters if as_gm else party)
        entry = Entry(
            campaign_id=campaign_id,
            actor_id=gm_id if as_gm else subject.owner_id or gm_id,
            as_gm=as_gm,
            reader_id=subject.owner_id if subject.kind == Character.Kind.PC else None,
            text=line,
            search_text=line.lower(),
            public=public,
            public_text=line if public else "",
            search_public_text=line.lower() if public else "",
            snapshot_format=SNAPSHOT_FORMAT,
        )
        entries.append(entry)
        subjects = [subject.pk, prose.luck.choice(fights)] if prose.luck.random() < 1 / 4 else [subject.pk]
        mentions += [(entry, each) for each in subjects]
    insert(entries)
    insert(Mention(entry_id=entry.number, subject_id=subject_id) for entry, subject_id in mentions)


def _notes(campaign_id: UUID, gm_id: UUID, people: list[UUID], count: int, prose: Prose) -> Iterator[Note]:
    for number in range(count):
        name, text = prose.line(3), prose.text(people) + (" Zanzibar." if number == NOTES // 2 else "")
        note = Note(campaign_id=campaign_id, author_id=gm_id, secret=number % 2 == 1, text=text, **named(name))
        note.search_text = searchable_text(name, text)
        yield note
