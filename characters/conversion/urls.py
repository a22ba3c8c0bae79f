from django.urls import path, reverse

from characters.conversion import services, views
from characters.conversion.inputs import ConversionInput
from core.web.pages import submit

urlpatterns = [
    path("characters/convert/", views.convert, name="convert"),
    path("campaigns/<uuid:campaign_id>/characters/convert/", views.convert, name="convert"),
    path(
        "conversions/new/",
        submit(
            services.convert_character,
            ConversionInput,
            then=lambda made: reverse("sheet", args=[made.character.pk]),
            say=lambda made: f"Converted {made.character}. The old sheet and the reasons are under Biography.",
        ),
        name="conversion-create",
    ),
]
