"""A chapter is three players, thirty NPCs and a record of every other kind, made through the API."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID, uuid4

from django.apps import apps
from django.urls import get_resolver

from benchmarks.server import PASSWORD
from benchmarks.story.everything import one_of_everything
from benchmarks.story.routes import ID, listed_at, routes
from benchmarks.story.visitor import Visitor
from characters.identity.models import Character
from core.journal.models import Entry
from core.records import Record
from core.users.models import User

NPCS = 30
HERO = "Mara Okonkwo"  # whose pages are measured, and whose player measures them


@dataclass(frozen=True, slots=True)
class Chapter:
    campaign_id: UUID
    people: dict[str, User]  # by role
    rows: list[Any]
    entries: list[Entry]
    # For each role, the record of each API list that its pages are opened on.
    shown: dict[str, dict[str, str]]


def write_chapter() -> Chapter:
    models = [model for model in apps.get_models() if issubclass(model, Record) or model is User]
    before = {pk for model in models for pk in model._default_manager.values_list("pk", flat=True)}
    gm = _newcomer("gm")
    campaign = one_of_everything(gm)
    characters = Character.objects.filter(campaign=campaign["id"])
    players = {}
    for character in characters.filter(kind=Character.Kind.PC):
        player = players[character.name] = _newcomer("player")
        player.post("memberships/", invite=campaign["invite"])
        characters.filter(pk=character.pk).update(owner=player.user)
        characters.filter(master=character).update(owner=player.user)
    lacking = NPCS - characters.filter(kind=Character.Kind.NPC).count()
    for who, count in {"soldier": lacking // 2, "guard": lacking - lacking // 2}.items():
        gm.post("characters/npcs/", campaign=campaign["id"], who=who, count=count, named=True)
    visitors, hero = {"GM": gm, "player": players[HERO]}, str(characters.get(name=HERO).pk)
    return Chapter(
        campaign_id=UUID(campaign["id"]),
        people={role: visitor.user for role, visitor in visitors.items()},
        rows=[row for model in models for row in model._default_manager.all() if row.pk not in before],
        entries=list(Entry.objects.filter(campaign=campaign["id"]).prefetch_related("mentions").order_by("number")),
        shown={role: _shown(visitor, hero) for role, visitor in visitors.items()},
    )


def _newcomer(role: str) -> Visitor:
    return Visitor(User.objects.create_user(f"{role}-{uuid4().hex[:8]}", PASSWORD))


def _shown(visitor: Visitor, hero: str) -> dict[str, str]:
    lists = {listed_at(kind, route) for route, _ in routes(get_resolver().url_patterns) for kind in ID.findall(route)}
    shown = {}
    for name in lists:
        try:
            rows = visitor.get(f"{name}/?page_size=100")["results"]
        except LookupError:  # not for players
            continue
        if rows := [row for row in rows if hero in (row["id"], row.get("character"))] or rows:
            shown[name] = rows[0]["id"]
    return shown
