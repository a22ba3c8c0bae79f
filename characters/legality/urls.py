from django.urls import path

from characters.legality import inputs, services
from core.web.pages import submit

urlpatterns = [
    path("permits/new/", submit(services.grant, inputs.PermitInput), name="permit-grant"),
    path("permits/<uuid:permit_id>/withdraw/", submit(services.withdraw), name="permit-withdraw"),
    path("laws/new/", submit(services.enact, inputs.NewLawInput), name="law-enact"),
    path("laws/<uuid:law_id>/", submit(services.amend, inputs.AmendLawInput), name="law-amend"),
    path("laws/<uuid:law_id>/repeal/", submit(services.repeal), name="law-repeal"),
]
