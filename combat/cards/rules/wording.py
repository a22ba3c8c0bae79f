"""A card's effect in words, the same on the page, in the API and in print."""

from combat.cards.rules.faces import BY_THE_BOOK, HARMS, Does, Face, Moment, Target, ours
from combat.cards.rules.fortunes import EARTHQUAKE, TURNS_BETWEEN_VICTORIES
from combat.designs.rules.blueprint import Kind
from core.spelling import listing, signed

OURS = "† Added by Musterbook: not in the BattleCards rules."
UNITS = {Kind.MECH: "'Mechs", Kind.VEHICLE: "vehicles", Kind.INFANTRY: "infantry"}
TARGETS = {Target.BATTLE: "The battle", Target.SIDE: "A side", Target.UNIT: "A unit"}
MOMENTS = {
    Moment.SETUP: "before the first turn",
    Moment.MOVE: "when units move",
    Moment.FIRE: "when units fire",
    Moment.CLOSE: "in close combat",
    Moment.ENDED: "when the battle ends",
}
EFFECTS = {
    Does.REMINDER: "Reminder only",
    Does.FIRE: "Modifier to fire",
    Does.PILOTING: "Modifier to piloting",
    Does.SPEED: "Modifier to speed",
    Does.DAMAGE: "Damage",
    Does.CRITICAL: "Criticals",
    Does.AMMUNITION: "Lost ammunition",
    Does.PARTS_SHORTAGE: "Modifier to one type of weapon",
    **{each: f"As {each.replace('_', ' ').title()}" for each in BY_THE_BOOK},
}
_RULES = {
    Does.FIRE: "{signed} to the number needed to hit when firing",
    Does.PILOTING: "{signed} to the number needed on piloting rolls",
    Does.SPEED: "{signed} to cruising speed",
    Does.DAMAGE: "{amount} damage to one location",
    Does.CRITICAL: "{amount} critical{s}, drawn by lot",
    Does.AMMUNITION: "{amount}% of the ammunition is lost",
    Does.PARTS_SHORTAGE: "{signed} to the number needed to hit with that type of weapon",
    Does.GLORIOUS_VICTORY: (
        "Roll 1D6: 1, 1D6 MCr; 2, Clan troops to win over; 3, mercenaries; 4, a tactician; 5, +1 Politics; "
        f"6, +1D6 Morale. Once in {TURNS_BETWEEN_VICTORIES} campaign turns for each player"
    ),
    Does.NATURAL_FORTRESS: "Only infantry and miniunits can enter. They take a quarter of the damage from outside",
    Does.BATTLE_OBJECTIVE: (
        "Roll 1D6: 1, supplies (750 CP if captured); 2, a command post (2 cards next battle); 3, a strategic point "
        "(2 cards now); 4, a repair site; 5, launchers (one Artillery Support); 6, wrecks (5,000 CP)"
    ),
    Does.UNSTABLE_GEOLOGY: (
        "Before the first turn, make one major or up to three minor changes to the terrain. "
        f"Later, each standing 'Mech rolls at {signed(EARTHQUAKE.value)} to stay upright"
    ),
}


def rule_of(face: Face) -> str:
    resisted = " Can be resisted." if face.resistible else ""
    if face.effect in BY_THE_BOOK:
        return f"{_RULES[face.effect]}."
    units = "" if len(face.units) == len(Kind) else f", for {listing([UNITS[kind] for kind in face.units])}"
    if face.effect is Does.REMINDER:
        return f"A reminder {MOMENTS[face.moment] if face.moment else 'while it is in play'}{units}.{resisted}"
    rule = _RULES[face.effect].format(signed=signed(face.amount), amount=face.amount, s="s" * (face.amount != 1))
    lasts = f", for {face.turns} turn{'s' * (face.turns != 1)}" if face.turns and face.effect not in HARMS else ""
    return f"{rule}{units}{lasts}.{resisted}"


def marked_rule(face: Face) -> str:
    return rule_of(face) + "†" * ("effect" in ours(face))
