from campaigns.units.rules.roles import ROLES
from core.rulebook.house import Basis, Group, Number


def _percent(key: str, name: str, default: int) -> Number:
    explained = "As a percentage of what the role otherwise pays."
    return Number(f"{key}_pay_percent", name, explained, default, Basis.UNCONFIRMED, low=0, high=1000)


BASE_PAY = {
    role.key: Number(
        f"{role.key.replace('-', '_')}_pay",
        f"{role.name}'s pay",
        "C-bills a month, at regular quality.",
        role.pay // 100,
        Basis.UNCONFIRMED,
        low=0,
        high=100_000,
    )
    for role in ROLES
    if not role.confirmed
}
QUALITY_PAY = {
    quality: _percent(quality, f"Pay of {quality} personnel", percent)
    for quality, percent in (("green", 60), ("veteran", 160), ("elite", 320))
}
OFFICER_PAY = _percent("officer", "Pay of officers", 120)
ANTI_MECH_PAY = _percent("anti_mech", "Pay of anti-'Mech infantry", 150)

PAY = Group("A unit's pay", (*QUALITY_PAY.values(), OFFICER_PAY, ANTI_MECH_PAY, *BASE_PAY.values()))
