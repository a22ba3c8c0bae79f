from core.rulebook.house import Basis, Group, Number

VAST_PROPERTY = Number(
    "vast_property",
    "Property that is a landhold without a Title",
    "The Companion lets a vast enough property be run as a landhold, and gives no figure. This is it, in TP.",
    5,
    Basis.UNCONFIRMED,
    low=1,
    high=10,
)

LANDHOLDS = Group("Landholds", (VAST_PROPERTY,))
