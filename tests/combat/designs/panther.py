"""The 'Mech that the three-dice rules convert as their example."""

from combat.designs.rules.blueprint import Blueprint, Fitting, Layout, Role, Section
from combat.designs.rules.weapons import MACHINE_WEAPONS

PPC, SRM = MACHINE_WEAPONS["ppc"], MACHINE_WEAPONS["srm-4"]
PANTHER = Blueprint(
    "Panther",
    "PNT-9R",
    Layout.BIPED,
    tons=35,
    walk=4,
    jump=4,
    heat_sinks=13,
    armor=dict(zip(Section, (9, 14, 10, 10, 7, 5, 5, 10, 10, 12, 12), strict=False)),
    fittings=(
        Fitting("PPC", Role.WEAPON, Section.RIGHT_ARM, PPC),
        Fitting("SRM 4", Role.WEAPON, Section.CENTER_TORSO, SRM),
        Fitting("SRM 4 ammunition", Role.AMMUNITION, Section.LEFT_TORSO, SRM, shots=25),
        *[Fitting("Heat sink", Role.HEAT_SINK, side) for side in (Section.LEFT_TORSO, Section.RIGHT_TORSO)] * 4,
        *[Fitting("Jump jet", Role.JUMP_JET, leg) for leg in (Section.LEFT_LEG, Section.RIGHT_LEG)] * 2,
    ),
)
