from django.urls import path

from characters.assets import inputs, views
from characters.assets.services import alterations, loans, purchases, vehicles
from core.web.pages import submit

CHARACTER = "characters/<uuid:character_id>"
VEHICLE, LOAN, PURCHASE = "vehicles/<uuid:vehicle_id>", "loans/<uuid:loan_id>", "purchases/<uuid:purchase_id>"

urlpatterns = [
    path(f"{CHARACTER}/assets/", views.assets, name="assets"),
    path(f"{CHARACTER}/mutations/", submit(alterations.mutate, inputs.MutationInput), name="mutation-add"),
    path(f"{CHARACTER}/effects/", submit(alterations.agree_effects, inputs.EffectsInput), name="effects-agree"),
    path(f"{CHARACTER}/equipment-rating/", submit(vehicles.rate, inputs.EquipmentRatingInput), name="equipment-rate"),
    path("vehicles/new/", submit(vehicles.add, inputs.NewVehicleInput), name="vehicle-add"),
    path(f"{VEHICLE}/", submit(vehicles.edit, inputs.EditVehicleInput), name="vehicle-edit"),
    path(f"{VEHICLE}/remove/", submit(vehicles.remove), name="vehicle-remove"),
    path(f"{VEHICLE}/replace/", submit(vehicles.replace, inputs.ReplaceVehicleInput), name="vehicle-replace"),
    path("loans/new/", submit(loans.apply, inputs.NewLoanInput), name="loan-apply"),
    path(f"{LOAN}/repay/", submit(loans.repay, inputs.RepayInput), name="loan-repay"),
    path(f"{LOAN}/repossess/", submit(loans.repossess, inputs.RepossessInput), name="loan-repossess"),
    path("purchases/new/", submit(purchases.buy, inputs.NewPurchaseInput), name="purchase-try"),
    path(f"{PURCHASE}/resume/", submit(purchases.resume, inputs.ResumeInput), name="purchase-resume"),
    path(f"{PURCHASE}/settle/", submit(purchases.settle), name="purchase-settle"),
    path(f"{PURCHASE}/gain/", submit(purchases.judge_gain, inputs.GainInput), name="purchase-gain"),
]
