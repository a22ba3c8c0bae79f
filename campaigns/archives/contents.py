"""Which rows are a campaign's, found by following the links between the models."""

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from typing import Any
from uuid import UUID

from django.db.models import ForeignKey, Model, Q, QuerySet

from core.access.models import Campaign
from core.backups import schema
from core.backups.manifest import Format
from core.users.models import User

ARCHIVE = Format("musterbook-campaign", 1, "campaign exported from Musterbook")

LEFT_OUT = {
    "core.user": "only the names of those whom the campaign mentions travel with it",
    "core.membership": "nobody is in a campaign without joining it",
    "core.invite": "its code is a secret",
    "characters.sharelink": "its code is a secret",
    "core.token": "an account's",
    "core.session": "an account's",
    "core.savedreply": "an account's",
    "combat.readpart": "an account's",
}
# These do not know whose they are. They go with whatever points at them.
POINTED_AT = ("core.account", "core.image", "creatures.storedblock")

Link = ForeignKey[Any, Any]


def links(model: type[Model]) -> list[Link]:
    return [field for field in model._meta.concrete_fields if isinstance(field, ForeignKey)]


@cache
def holders() -> dict[type[Model], Link | None]:
    """Each model that an archive holds, with the link to what its rows are part of. Nearest to the campaign first."""
    models = [model for model in schema.models() if model._meta.label_lower not in LEFT_OUT]
    found: dict[type[Model], Link | None] = {Campaign: None}
    _reach(found, models)
    found |= {model: None for model in models if model._meta.label_lower in POINTED_AT}
    _reach(found, models)
    return found


def _reach(found: dict[type[Model], Link | None], models: list[type[Model]]) -> None:
    while further := {
        model: link
        for model in models
        for link in reversed(links(model))
        if model not in found and link.related_model in found and (not link.null or link.related_model is Campaign)
    }:
        found |= further


def links_to(target: type[Model]) -> Iterator[Link]:
    """Those that refer to it without being a part of it."""
    for model, holder in holders().items():
        yield from (link for link in links(model) if link.related_model is target and link is not holder)


def rows_in(campaign_id: UUID, model: type[Model]) -> QuerySet[Any]:
    rows = model._base_manager.order_by()
    if model is Campaign:
        return rows.filter(pk=campaign_id)
    if holder := holders()[model]:
        return rows.filter(Q((f"{holder.name}__in", rows_in(campaign_id, holder.target_field.model))))
    return rows.filter(
        reduce(or_, (Q(pk__in=rows_in(campaign_id, link.model).values(link.name)) for link in links_to(model)))
    )


def people_in(campaign_id: UUID) -> QuerySet[User]:
    named = (rows_in(campaign_id, link.model).values_list(link.name, flat=True).distinct() for link in links_to(User))
    return User.objects.filter(pk__in={pk for ids in named for pk in ids})
