"""The party in one reply, for bots and overlays: each character as far as the caller may see them."""

from dataclasses import dataclass
from typing import Any

from rest_framework import serializers

from characters.exchange.outputs import ScoreOutput
from characters.health.rules.vitality import Health, health_of
from characters.identity.models import Character
from characters.roster.selectors import Card, listed
from characters.sheet.outputs import SheetOutput
from characters.sheet.rules import Sheet
from characters.sheet.selectors import Dossier, sheet_of
from characters.stats.rules.profile import Profile
from characters.stats.selectors import holdings_of, profile_from
from core.access.check import Viewer
from core.web.outputs import Output, strings


@dataclass(frozen=True, slots=True)
class Member:
    card: Card
    health: Health
    states: tuple[str, ...]
    open_sheet: dict[str, Any] | None
    dossier: Dossier | None


def member(viewer: Viewer, character: Character) -> Member:
    """All but the owner and the GMs get figures that are worked out as if the secret traits did not exist."""
    shown = listed(viewer, character)
    sheet = shown.dossier.sheet if shown.dossier else sheet_of(character)
    profile = profile_from(character, [each for each in holdings_of(character) if not each.secret])
    health = sheet.health
    if not shown.dossier:
        health = health_of(profile, health.condition, injuries=health.injuries)
    opened = _open_sheet(profile, sheet) if viewer.may_share(character) else None
    return Member(shown.card, health, sheet.health.states, opened, shown.dossier)


def _open_sheet(profile: Profile, sheet: Sheet) -> dict[str, Any]:
    return {
        "attributes": profile.attributes,
        "skills": {skill.name: skill.level for skill in sheet.profile.skills if skill.level is not None},
        "gear": [held.name for held in sheet.possessions if not held.stowed],
    }


class OpenSheetOutput(Output):
    attributes = serializers.DictField(child=ScoreOutput())
    skills = serializers.DictField(child=serializers.IntegerField(), help_text="Levels by name.")
    gear = strings(help_text="What they carry.")


class TracksOutput(Output):
    damage = serializers.IntegerField(source="condition.damage")
    damage_capacity = serializers.IntegerField()
    fatigue = serializers.IntegerField(source="condition.fatigue")
    fatigue_capacity = serializers.IntegerField()
    edge = serializers.IntegerField()
    edge_left = serializers.IntegerField()


class PartySheetOutput(SheetOutput):
    """A character's own `sheet/` route also has their `assets` and `animals`."""

    assets = None  # type: ignore[assignment]


class PartyMemberOutput(Output):
    id = serializers.UUIDField(source="card.id")
    name = serializers.CharField(source="card.name")
    player = serializers.CharField(source="card.player")
    concept = serializers.CharField(source="card.concept")
    origin = serializers.CharField(source="card.affiliation")
    portrait = serializers.UUIDField(source="card.portrait_id", allow_null=True, help_text="Changes with the picture.")
    public_traits = strings(source="card.traits")
    condition = TracksOutput(source="health")
    states = strings()
    open_sheet = OpenSheetOutput(
        allow_null=True, help_text="Without secrets. For the owner and the GMs, also in the players' view."
    )
    sheet = PartySheetOutput(
        source="dossier", allow_null=True, help_text="For the owner and the GMs, but not in the players' view."
    )
