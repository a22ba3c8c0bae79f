from core.rulebook.house import Basis, Group, Switch

CLAN_LEAGUE = Switch(
    "clan_league",
    "Clan league",
    "Each player commands a Trinary, bids for missions and keeps a Warchest. Adds League to the top bar.",
    False,
    Basis.OPTION,
)

OPEN_WARCHESTS = Switch(
    "open_warchests",
    "Open Warchests",
    "Everyone may read every force's balance and ledger. Off, they are for its player and the GMs, "
    "so that nobody knows before the bidding who cannot pay for the track.",
    False,
    Basis.OPTION,
)

LEAGUE = Group(
    "Clan league",
    (
        CLAN_LEAGUE,
        OPEN_WARCHESTS,
    ),
)
