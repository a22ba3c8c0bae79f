"""The yardstick for a sheet read: the same rows through a plain nested ModelSerializer, which computes nothing."""

from typing import Any

from django.db.models import Model
from rest_framework import generics, serializers

from characters.identity.models import Character

ONE = ("vitals", "station")
MANY = ("stats", "xp_lines", "xp_awards", "injuries", "abilities", "lessons", "gear", "life_stages", "vehicles")


def _serializer(model: type[Model], **nested: Any) -> Any:
    meta = type("Meta", (), {"model": model, "fields": "__all__"})
    return type(model.__name__, (serializers.ModelSerializer,), {"Meta": meta, **nested})


def _part(name: str) -> Any:
    model: Any = Character._meta.get_field(name).related_model
    return _serializer(model)(many=name in MANY)


class StockSheet(generics.RetrieveAPIView[Character]):
    """It has the API's authentication, and is spared the check of who may see the character."""

    schema = None
    queryset = Character.objects.select_related(*ONE).prefetch_related(*MANY)
    serializer_class = _serializer(Character, **{name: _part(name) for name in (*ONE, *MANY)})
