from characters.gear.rules.house import LIMB_POWER_POINTS
from characters.stats.rules.house import AIR_PRESSURE
from core.rulebook.house import Basis, Group, Number


def _limb_price(grade: int, default: int) -> Number:
    text = "In C-bills, before any add-ons. The Companion leaves it to the core book."
    key, label = f"type_{grade}_limb_cbills", f"Price of a Type {grade} limb"
    return Number(key, label, text, default, Basis.UNCONFIRMED, low=0, high=10_000_000)


LIMB_PRICES = {4: _limb_price(4, 25_000), 5: _limb_price(5, 200_000)}
NEURAL_DECAY = Number(
    "neural_decay",
    "Decay from neural implants",
    "The permanent fatigue that Enhanced Imaging leaves each year, a VDNI every 2 and a buffered one every 3.",
    1,
    Basis.UNCONFIRMED,
    low=0,
    high=5,
)

IMPLANT_RULES = Group("Implants", (*LIMB_PRICES.values(), LIMB_POWER_POINTS, NEURAL_DECAY, AIR_PRESSURE))
