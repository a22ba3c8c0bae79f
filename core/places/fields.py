"""`place`, alike in every request and reply."""

from typing import Any
from uuid import UUID

from rest_framework import serializers

from core.places.selectors import visible_places


class PlaceInput(serializers.UUIDField):
    def __init__(self, help_text: str = "For a GM: the world that it is on, from `/places/`.") -> None:
        super().__init__(source="place_id", required=False, allow_null=True, help_text=help_text)


class KnownPlace(serializers.UUIDField):
    """Null for a world that is deleted, or secret from the caller. A whole list costs one query at most."""

    def __init__(self, source: str = "place_id", **kwargs: Any) -> None:
        kwargs.setdefault("help_text", "Its world, if the caller knows of it.")
        super().__init__(source=source, allow_null=True, **kwargs)

    def to_representation(self, value: UUID) -> Any:
        context: Any = self.context
        if "known_places" not in context:
            context["known_places"] = set(visible_places(context["view"].viewer).values_list("pk", flat=True))
        return str(value) if value in context["known_places"] else None
