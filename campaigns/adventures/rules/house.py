from characters.building.rules.campaign_types import PLAYED
from characters.stats.rules.mechless import MECHLESS
from core.rulebook.house import Basis, Group, OneOf

UNSAID = "any"
PARTY_TYPE = OneOf(
    "party_type",
    "Type of party",
    "Some adventure seeds are meant for certain types, and rank lower for others.",
    UNSAID,
    Basis.OPTION,
    options={
        UNSAID: "Not said",
        "military": "Military",
        "mercenary": "Mercenary",
        "special_forces": "Special forces",
        "covert": "Spies or covert operatives",
        "police": "Police",
        "clan": "Clan",
        "dark_caste": "Clan Dark Caste",
        "civilian": "Civilian",
    },
)

STYLE_OF_PLAY = Group("Style of play", (PLAYED, PARTY_TYPE, MECHLESS))
