"""The jobs on a roster."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from core.rulebook.catalogue import Catalogue
from core.rulebook.names import fold
from core.rulebook.tables import Row, read_table


@dataclass(frozen=True, slots=True)
class Role:
    key: str
    name: str
    pay: int  # in hundredths
    technical: bool  # straight support refunds a share of these wages
    confirmed: bool
    per_lance: int  # about how many make a lance or a platoon, and 0 for those who do not fight
    skills: tuple[str, ...]
    aliases: tuple[str, ...]


def _role(row: Row) -> Role:
    return Role(
        row["key"],
        row["name"],
        row.integer("pay") * 100,
        row.flag("technical"),
        row.flag("confirmed"),
        row.integer("per_lance", 0),
        row.split("skills"),
        row.split("aliases"),
    )


_ROLES = read_table(Path(__file__).parents[1] / "data" / "roles.csv", _role)
ROLES = Catalogue("role", _ROLES, {alias: role.key for role in _ROLES for alias in role.aliases})
INFANTRY = ROLES["infantry"]


def suited_role(levels: Mapping[str, int]) -> Role:
    """The role that someone's skills, by name, fit best. Nearly everyone can shoot, so infantry loses a tie."""

    def fit(role: Role) -> tuple[int, bool]:
        wanted = tuple(map(fold, role.skills))
        best = max((level for name, level in levels.items() if fold(name).startswith(wanted)), default=-1)
        return best, role is not INFANTRY

    best = max(ROLES, key=fit)
    return best if fit(best)[0] >= 0 else INFANTRY
