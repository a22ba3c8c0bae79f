from core.rulebook.house import Basis, Group, OneOf

THREE, ALONE = "three", "alone"

ODD_ONE_OUT = OneOf(
    "odd_one_out",
    "The odd one out on a game night",
    "The league's rules only make pairs. At a table of three, two lose the bidding and share the enemy. "
    "A player who is alone makes one bid or concedes, and the GM runs the enemy.",
    THREE,
    Basis.UNCONFIRMED,
    {THREE: "Joins a table of three", ALONE: "Bids alone, against the GM"},
)

LEAGUE_MISSIONS = Group("League missions", (ODD_ONE_OUT,))
