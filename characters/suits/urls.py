from django.urls import path, reverse

from characters.suits import inputs, views
from characters.suits.services import fitting, owning, repairing
from core.web.pages import submit

SUIT, FITTING = "suits/<uuid:suit_id>", "suit-fittings/<uuid:suit_fitting_id>"

urlpatterns = [
    path("characters/<uuid:character_id>/suits/", views.suits, name="suits"),
    path(
        "suits/new/",
        submit(owning.add, inputs.NewSuitInput, then=lambda suit: reverse("suit", args=[suit.pk])),
        name="suit-add",
    ),
    path(f"{SUIT}/", views.suit, name="suit"),
    path(f"{SUIT}/sheet.pdf", views.printable, name="suit-pdf"),
    path(f"{SUIT}/edit/", submit(owning.edit, inputs.EditSuitInput), name="suit-edit"),
    path(f"{SUIT}/wear/", submit(owning.wear, inputs.WearSuitInput), name="suit-wear"),
    path(f"{SUIT}/rearm/", submit(owning.rearm), name="suit-rearm"),
    path(f"{SUIT}/fit/", submit(fitting.fit, inputs.FitSuitInput), name="suit-fit"),
    path(f"{SUIT}/repair/", submit(repairing.repair, inputs.RepairSuitInput), name="suit-repair"),
    path(f"{SUIT}/mark/", submit(repairing.mark, inputs.MarkSlotInput), name="suit-mark"),
    path(f"{SUIT}/restore/", submit(repairing.restore), name="suit-restore"),
    path(f"{FITTING}/move/", submit(fitting.move, inputs.MoveFittingInput), name="suit-fitting-move"),
    path(f"{FITTING}/remove/", submit(fitting.remove), name="suit-fitting-remove"),
]
