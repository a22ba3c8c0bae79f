"""What a forecast assumes, and what it leaves out, in words."""

from collections.abc import Iterator

from combat.beasts.rules.repertoire import Feat, feats_of
from combat.fighters.rules.stance import AIMING, MOUNTED
from combat.forecast.rules.fight import MOST_QUIET_TURNS, MOST_TURNS
from combat.forecast.rules.options import ways_of
from combat.forecast.rules.scenario import Entrant, Scenario
from combat.forecast.rules.states import is_let_go
from combat.forecast.rules.tactics import POOR_CHANCE
from combat.forecast.rules.telling import few_of
from combat.instincts.rules.nerve import is_called_for
from core.spelling import listing

UNUSED_FEATS = {Feat.RAM, Feat.BITE_GRIP, Feat.TRAMPLE}

TACTICS = (
    "Everyone attacks the nearest foe whom they can harm, an attacker first, until that foe is out or another closes "
    "in.",
    "They use the attack that should do most harm, in bursts if that does more, and draw, reload or unjam it first.",
    f"Out of reach, or with less than a {POOR_CHANCE:.0%} chance beyond short range, they close in, which costs their "
    "cover. Those in better cover let an advancing foe come to them. They sprint only while it brings no penalty for "
    "fatigue.",
    "Nobody aims a grenade or another blast where a hit would harm their own side, though a miss may scatter there.",
    "Creatures constrict, trap or suck blood if they can, and keep to their prey, who fight back where they stand.",
    "They shake off stun and put out fire first, stay prone to shoot, and stand up to move or to fight hand to hand.",
    "Wild creatures check Flee-or-Fight before the first turn, and a pack again when its alpha falls. Those that flee "
    "are out of the fight.",
    "The last side with anyone standing wins. Dice settle every tie. Whoever ends the fight dying counts as killed.",
    f"A fight is cut off as a draw when nobody can act, after {MOST_QUIET_TURNS} turns without harm or movement, or "
    f"after {MOST_TURNS} turns in all.",
)

NOT_MODELLED = (
    "Edge, surrender, retreat, surprise, hiding and seeking cover.",
    "First aid, drugs other than a suit's own, catching breath, and bleeding after the fight.",
    "Careful Aim, aimed shots, snap shots, suppression, indirect fire, specialties, evading and changing munitions.",
    "Off the sketch, a blast, splash or spray strikes only its target, and a miss harms nobody.",
    "Grapples, flurries, melee maneuvers, two weapons and chosen defences.",
    "Creatures' rams, bite grips and tramples, breaking free, orders, and a rage that turns on friends.",
    "Terrain, lines of sight, height, depth, falls, jump jets, riding, hostile air and a ProtoMech's charge.",
    "Damage to implants, injectors, neural feedback, lapses in maintenance, and aids running out of uses.",
)


def particulars(scenario: Scenario) -> list[str]:
    """What bears on this very fight."""
    concerned: dict[str, list[str]] = {}
    for entrant in scenario.entrants:
        for remark in dict.fromkeys(_remarks(entrant, scenario)):
            concerned.setdefault(remark, []).append(entrant.name)
    apart = "as on the sketch" if scenario.range_m is None else f"{scenario.range_m} m apart"
    said = [f"The sides start {apart}."]
    if len(scenario.standing_sides) > 2:
        said.append("Every side fights every other. Put allies on one side.")
    unplaced = [each.name for each in scenario.entrants if not each.stance.spot]
    if 0 < len(unplaced) < len(scenario.entrants):
        said.append(f"The sketch is not used, since it lacks {few_of(unplaced)}.")
    return [*said, *(f"{few_of(names)}: {remark}." for remark, names in concerned.items())]


def _remarks(entrant: Entrant, scenario: Scenario) -> Iterator[str]:
    fighter, stance = entrant.fighter, entrant.stance
    if not entrant.stands:
        yield "already out of the fight"
        return
    for way in ways_of(fighter):
        if way.nearest > way.furthest:
            yield f"{way.arm.name} is not used, since its blast would reach back"
        elif way.arm.damage.spreads and not way.arm.melee and scenario.range_m is not None:
            yield f"{way.arm.name} strikes only its target, and can do far more harm with everyone on the sketch"
    if unused := sorted(each.label.lower() for each in feats_of(fighter) & UNUSED_FEATS):
        yield f"no use is made of {listing(unused, 'or')}, which could do more harm"
    foes = [each.fighter for each in scenario.entrants if each.side != entrant.side and each.stands]
    if not (scenario.turn or entrant.follows) and is_called_for(fighter, foes):
        yield "may flee at once, which counts as beaten. To rule that out, settle Flee-or-Fight on the fight's screen"
    dropped = {
        "hidden, but fighting in plain sight from the start": entrant.hidden,
        "the hold is let go": any(map(is_let_go, stance.statuses)),
        "Careful Aim is lost": stance.status(AIMING),
        "fighting on foot": stance.status(MOUNTED),
        "the chosen defence is not used": any(each.private for each in stance.statuses),
        "fighting at ground level": stance.elevation_m,
        "the surroundings do no harm": stance.hostile,
        "the ProtoMech stays empty": fighter.cockpit and not fighter.piloted,
        "its sweep strikes one foe": fighter.piloted,
    }
    yield from (remark for remark, applies in dropped.items() if applies)
