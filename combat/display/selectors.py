"""A scene made ready to draw. A crowd repeats all of this on every redraw, so templates are left little to work out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from uuid import UUID

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from combat.display.rules.frame import Frame, frame_around
from combat.display.rules.looks import MOST_BOXES, QUARTERS, Rough, initials, rough
from combat.encounters.rules import FoeHealth, turns_left
from combat.encounters.selectors import Scene, Seat, squad_of
from combat.fighters.rules.ground import elevation_phrase
from combat.fighters.rules.stance import MOUNTED, RAGE, Cover, Status
from combat.instincts.rules.nerve import NERVE, Outcome
from combat.instincts.rules.packs import PACK, Place
from combat.movement.rules.gaits import usual_gaits
from core.spelling import listing, signed

SIDE_COLOURS = 4


@dataclass(frozen=True, slots=True)
class SeenStatus:
    """Its figures are None where the viewer may not know them."""

    id: UUID | None
    combatant_id: UUID
    name: str
    turns: int | None
    modifier: int | None
    damage: int | None
    secret: bool
    subdues: bool = False

    def __str__(self) -> str:
        name = f"{self.name} {signed(self.modifier)}" if self.modifier else self.name
        damage = self.damage and f"{self.damage} {'fatigue' if self.subdues else 'damage'} a turn"
        lasts = self.turns and f"{self.turns} turn{'s' if self.turns > 1 else ''}"
        return ", ".join(part for part in (name, damage, lasts, self.secret and "secret") if part)


@dataclass(frozen=True, slots=True)
class Look:
    tags: tuple[tuple[str, str], ...]  # each with its tone
    tracks: tuple[tuple[str, int, int], ...]  # the kind, how many are filled, and of how many


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    name: str
    initiative: str
    caption: str
    classes: str
    marked: bool
    controlled: bool
    may_finish: bool
    look: SafeString


@dataclass(frozen=True, slots=True)
class Token:
    id: str
    name: str
    initials: str
    classes: str
    across: str
    down: str
    spot: str
    drag: str  # "move", "place", or empty if the viewer may not


@dataclass(frozen=True, slots=True)
class Sketch:
    frame: Frame
    tokens: list[Token]
    sides: dict[str, int]  # with their colours
    mover: Seat | None
    reaches: list[tuple[str, int]]  # how much further each gait would take the mover


def seen_status(seat: Seat, status: Status) -> SeenStatus:
    turns = turns_left(status.last_turn, seat.combatant.encounter.turn)
    if status.key == RAGE and not seat.shows_numbers:
        turns = None  # its length would tell its WIL
    modifier, damage = (status.modifier, status.damage) if seat.shows_numbers else (None, None)
    return SeenStatus(status.id, seat.id, status.name, turns, modifier, damage, status.secret, subdues=status.subdues)


def seen_statuses(seat: Seat) -> list[SeenStatus]:
    return [seen_status(seat, status) for status in seat.statuses]


def rough_health(seat: Seat) -> Rough | None:
    return rough(seat.health) if seat.is_foe and seat.combatant.encounter.foe_health == FoeHealth.ROUGH else None


def natural_armor(seat: Seat) -> tuple[int, ...]:
    return next((plate.bar for plate in seat.fighter.body.armor if plate.id is None), ())


def rows_of(scene: Scene) -> Iterator[Row]:
    marked = scene.marked
    for seat in scene.seats:
        combatant, acts = seat.combatant, scene.acts_with(seat)
        done = "done" if combatant.acted and seat is not marked else ""
        squad = f"squad {name}" if (name := squad_of(combatant)) not in ("", combatant.side) else ""
        yield Row(
            id=str(seat.id),
            name=seat.name,
            initiative="–" if combatant.initiative is None else str(combatant.initiative),
            caption=" · ".join(filter(None, (combatant.side, squad, done))),
            classes=_classes(down=seat.health.down, acts=acts or seat is marked),
            marked=seat is marked,
            controlled=seat.controlled,
            may_finish=acts and seat.controlled and seat is not marked,
            look=_drawn(_look(seat)),
        )


def sketch_of(scene: Scene) -> Sketch | None:
    placed = [(seat, spot) for seat in scene.seats if (spot := seat.combatant.spot)]
    if not placed:
        return None
    # Tokens keep the order of joining, so that none changes its colour, or loses focus, with the initiative.
    placed.sort(key=lambda pair: pair[0].combatant.number)
    in_sight_first = sorted((seat.combatant for seat, _ in placed), key=lambda each: each.hidden)
    sides = {side: n % SIDE_COLOURS for n, side in enumerate(dict.fromkeys(each.side for each in in_sight_first))}
    frame, marked, tokens = frame_around([spot for _, spot in placed]), scene.marked, []
    for seat, spot in placed:
        if seat.riders:
            continue  # its token would hide theirs
        combatant, name = seat.combatant, f"{seat.name} on {seat.mount.name}" if seat.mount else seat.name
        looks = _classes(marked=seat is marked, down=seat.health.down, unseen=combatant.hidden)
        classes = f"side-{sides[combatant.side]} {looks}"
        place = (*frame.share(spot), f"{spot.x} {spot.y}")
        tokens.append(Token(str(seat.id), name, initials(seat.name), classes, *place, _drag(scene, seat)))
    mover = next((seat for seat, _ in placed if seat is scene.next_up and seat.controlled), None)
    return Sketch(frame, tokens, sides, mover, _reaches(mover) if mover else [])


def _drag(scene: Scene, seat: Seat) -> str:
    sets_up = not (scene.by_gm or scene.encounter.turn or scene.encounter.ended)
    if seat.controlled and (sets_up or scene.acts_with(seat)):
        return "move"
    return "place" if scene.by_gm else ""


def _reaches(seat: Seat) -> list[tuple[str, int]]:
    left = (
        (gait.capitalize(), seat.fighter.carrier.movement[gait] - seat.combatant.mp_spent)
        for gait in usual_gaits(seat.fighter.carrier)
    )
    return [(gait, metres) for gait, metres in left if metres > 0]


def _look(seat: Seat) -> Look:
    combatant, health, roughly = seat.combatant, seat.health, rough_health(seat)
    states, tracks = list(seat.bodily_states), []
    if seat.shows_numbers:
        tracks = [
            ("damage", health.condition.damage, health.damage_capacity),
            ("fatigue", health.condition.fatigue, health.fatigue_capacity),
        ]
        tracks = tracks[:1] if health.swarm else tracks  # it does not tire
        tracks = [(kind, filled, count) for kind, filled, count in tracks if count or not health.creature]
        states += [] if health.down else [f"{each.label} {signed(each.value)}" for each in health.penalties]
    elif roughly and not health.down:
        tracks = [("wounds", roughly.quarters, QUARTERS)]
        states = [roughly.word] * bool(roughly.quarters) + [state for state in states if state != "Wounded"]
    tags = [("Hidden", "muted")] * combatant.hidden + [(state, "bad") for state in states]
    tags += [_tag(seat, each) for each in seat.statuses if not _goes_without_saying(seat, each)]
    if seat.mount:
        tags.append((f"Riding {seat.mount.name}", "accent"))
    if seat.riders:
        tags.append((f"Carries {listing([each.name for each in seat.riders])}", "accent"))
    if seat.controlled and any(combatant.character.vitals.wear):
        tags.append((f"Armor worn to {'/'.join(map(str, natural_armor(seat)))}", "bad"))
    if combatant.cover != Cover.NONE:
        tags.append((Cover(combatant.cover).modifier.label, "good"))
    if health.swarm and seat.shows_numbers and not health.down:
        tags.append((f"{health.insects_left:,} left", "muted"))
    if combatant.elevation_m:
        tags.append((elevation_phrase(combatant.elevation_m), "accent"))
    if combatant.gait:
        tags.append((f"{combatant.gait.capitalize()} {combatant.moved_m} m", "muted"))
    return _in_armor(seat, Look(tuple(tags), tuple(tracks)))


def _in_armor(seat: Seat, look: Look) -> Look:
    if (cockpit := seat.fighter.piloted) and seat.shows_numbers:
        return Look(look.tags, (("armor", cockpit.frame.armor_left, cockpit.frame.armor), *look.tracks))
    if (suit := seat.fighter.suit) is None:
        return look
    tag = ("In battle armor", "good") if suit.running else ("Suit is dead", "bad")
    track = [("armor", suit.armor_left, suit.armor_points)] if seat.shows_numbers and suit.armor_points else []
    return Look((tag, *look.tags), (*track, *look.tracks))


def _goes_without_saying(seat: Seat, status: Status) -> bool:
    """A pack on the attack would put the same two tags on every seat, and hide the one that flees."""
    if status.key in (NERVE, PACK):
        return seat.health.down or status.name in (Outcome.ATTACKS.status.name, Place.MEMBER.status.name)
    return status.key == MOUNTED and seat.mount is not None


def _tag(seat: Seat, status: Status) -> tuple[str, str]:
    """What a rule keeps from the players is drawn faintly. Only the GM's own secrets are called so."""
    seen = seen_status(seat, status)
    return (str(replace(seen, secret=False)), "muted") if status.secret and status.key else (str(seen), "accent")


@lru_cache(maxsize=1000)
def _drawn(look: Look) -> SafeString:
    return render_to_string("combat/display/_look.html", {"look": look, "most_boxes": MOST_BOXES})


def _classes(**present: bool) -> str:
    return " ".join(name for name, on in present.items() if on)
