from django.urls import path

from campaigns.refits import inputs, quote_page, views
from campaigns.refits.rules.quote import Quote
from campaigns.refits.services import conditions, orders, requisitions
from core.web.pages import submit


def _paid(quote: Quote) -> str:
    return f"Done. The Warchest holds {quote.balance_after}."


TRINARY = "trinaries/<uuid:trinary_id>/"

urlpatterns = [
    path(f"{TRINARY}after-battle/", views.after_battle, name="trinary-after-battle"),
    path(
        f"{TRINARY}conditions/",
        submit(conditions.set_conditions, inputs.ElementConditionsInput),
        name="trinary-conditions",
    ),
    path(f"{TRINARY}repairs/", quote_page.refits, name="trinary-refits"),
    path(f"{TRINARY}refit/", submit(orders.order, inputs.RefitOrderInput, say=_paid), name="trinary-refit"),
    path(f"{TRINARY}requisition/", submit(requisitions.ask, inputs.RequisitionInput), name="trinary-requisition"),
    path(
        f"{TRINARY}requisition/withdraw/",
        submit(requisitions.withdraw, inputs.RequisitionNumberInput),
        name="trinary-requisition-withdraw",
    ),
]
