from campaigns.refits import inputs, outputs
from campaigns.refits.selectors import YARDS
from campaigns.refits.services import conditions, orders, requisitions
from core.web.api import Api, command, verb


class TrinaryRefitApi(Api):
    queryset = YARDS
    lookup_url_kwarg = "trinary_id"
    reading_actions = ("quote",)

    conditions = verb(
        "conditions", command(conditions.set_conditions, inputs.ElementConditionsInput, outputs.ElementConditionsOutput)
    )
    quote = verb("quote", command(orders.quote, inputs.RefitItemsInput, outputs.RefitQuoteOutput))
    refit = verb("refit", command(orders.order, inputs.RefitOrderInput, outputs.RefitQuoteOutput))
    requisition = verb("requisition", command(requisitions.ask, inputs.RequisitionInput, outputs.RefitQuoteOutput))
    withdraw_requisition = verb(
        "withdraw_requisition", command(requisitions.withdraw, inputs.RequisitionNumberInput, outputs.RefitQuoteOutput)
    )
