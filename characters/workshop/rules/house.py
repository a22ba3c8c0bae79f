from characters.gear.rules.lapses import FALTERING, MAINTENANCE
from core.rulebook.house import Basis, Group, Number, OneOf, Switch

OWN_WORK = Number(
    "own_work_percent",
    "Doing your own modifications",
    "Percent of the price that is paid when a character does the work, and no hired technician. The Companion "
    "leaves it to the GM.",
    50,
    Basis.UNCONFIRMED,
    low=0,
    high=100,
)
SURROUNDINGS = OneOf(
    "gear_surroundings",
    "Where gear is used",
    "How often gear needs service, for characters with no surroundings of their own. A world can make it worse.",
    "ordinary",
    Basis.OPTION,
    options={"ordinary": "Ordinary", "harsh": "Jungle, desert or the like", "caustic": "Toxic or caustic air"},
)
ROUTINE_IS_ROLLED = Switch(
    "routine_service_is_rolled",
    "Roll for routine service",
    "The calendar rolls each service for characters who keep their gear serviced. With this off, they never fail.",
    True,
    Basis.OPTION,
)
NO_KIT = Number(
    "service_without_kit",
    "Service without a kit",
    "The penalty for servicing or repairing a weapon with no kit at hand. The Companion gives no figure.",
    2,
    Basis.UNCONFIRMED,
    low=0,
    high=10,
)
HIRED_FEE = Number(
    "hired_upkeep_fee",
    "Hired service and repair",
    "What a hired technician charges for each try at servicing or repairing one thing, in C-bills. The Companion "
    "gives no figure.",
    10,
    Basis.UNCONFIRMED,
    low=0,
    high=100_000,
)

WORKSHOP = Group("Workshop", (OWN_WORK, MAINTENANCE, SURROUNDINGS, ROUTINE_IS_ROLLED, NO_KIT, HIRED_FEE, FALTERING))
