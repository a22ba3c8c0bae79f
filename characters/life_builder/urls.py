from django.urls import include, path, reverse

from characters.life_builder import inputs, services, views
from core.web.pages import submit

patterns = [
    path("", views.life_path, name="life-path"),
    path("edit/", submit(services.edit, inputs.EditPathInput), name="life-edit"),
    path("take/", submit(services.take, inputs.TakeModuleInput), name="life-take"),
    path("leave/", submit(services.leave, inputs.TakenInput), name="life-leave"),
    path("enrol/", submit(services.enrol, inputs.EnrolInput), name="life-enrol"),
    path("allot/", submit(services.allot, inputs.AllotInput), name="life-allot"),
    path("event/", submit(services.roll_event, inputs.EventInput), name="life-event"),
    path("fill-in/", submit(services.fill_in, inputs.TakenInput), name="life-fill"),
    path("close/", submit(services.close), name="life-close"),
    path("fix/", submit(services.fix, inputs.FixInput), name="life-fix"),
    path(
        "finish/",
        submit(
            services.finish,
            inputs.GuideInput,
            then=lambda c: reverse("build", args=[c.pk]),
            say=lambda c: f"{c} is finished. Change what you like, then enter play.",
        ),
        name="life-finish",
    ),
]
urlpatterns = [path("characters/<uuid:character_id>/life/", include(patterns))]
