from core.rulebook.house import Basis, Group, Switch

CLAN_LEAGUE = Switch(
    "clan_league",
    "Clan league",
    "Each player commands a Trinary, bids for missions and keeps a Warchest. Adds League to the top bar.",
    False,
    Basis.OPTION,
)

LEAGUE = Group("Clan league", (CLAN_LEAGUE,))
