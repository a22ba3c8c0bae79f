from django.urls import include, path, reverse

from campaigns.contracts import inputs, views
from campaigns.contracts.selectors import CONTRACTS
from campaigns.contracts.services import claims, encounters, ending, signing, writing
from core.web.pages import submit

write = submit(writing.write, inputs.NewContractInput, then=lambda offer: reverse("contract", args=[offer.pk]))
start = submit(
    encounters.start, inputs.ContractEncounterInput, then=lambda fight: reverse("encounter", args=[fight.pk])
)

contract = [
    path("", views.contract, name="contract"),
    path("handout.pdf", views.printable, name="contract-handout"),
    path("edit/", submit(writing.edit, inputs.EditContractInput, watch=CONTRACTS), name="contract-edit"),
    path("delete/", submit(writing.archive), name="contract-delete"),
    path("decline/", submit(signing.decline), name="contract-decline"),
    path("release/", submit(signing.release, inputs.ReleaseInput), name="contract-release"),
    path("extend/", submit(signing.extend, inputs.ExtendInput), name="contract-extend"),
    path("end/", submit(ending.end, inputs.EndContractInput), name="contract-end"),
    path("link/", submit(encounters.link, inputs.LinkInput), name="contract-link"),
    path("unlink/", submit(encounters.unlink, inputs.LinkInput), name="contract-unlink"),
    path("encounters/new/", start, name="contract-encounter"),
]
claim = [
    path("approve/", submit(claims.approve), name="claim-approve"),
    path("refuse/", submit(claims.refuse), name="claim-refuse"),
    path("pay/", submit(claims.pay), name="claim-pay"),
    path("withhold/", submit(claims.withhold), name="claim-withhold"),
]

urlpatterns = [
    path("contracts/new/", write, name="contract-new"),
    path("contracts/<uuid:contract_id>/", include(contract)),
    path("claims/new/", submit(claims.file, inputs.ClaimInput), name="claim-new"),
    path("claims/<uuid:claim_id>/", include(claim)),
]
