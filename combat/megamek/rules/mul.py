"""MegaMek's .mul: a force before or after a battle."""

import re
from collections.abc import Sequence

from combat.machines.rules.crew import REGULAR_GUNNERY, REGULAR_PILOTING
from combat.megamek.rules.forces import Fate, Force, ForceUnit, Skipped, Slot, Warrior, Wear
from combat.megamek.rules.names import DesignName, tidy
from core.files.uploads import Upload
from core.files.xml_files import Element, read_elements, root_of
from core.rulebook.names import fold

MOST_UNITS = 2000
MOST_LOCATIONS, MOST_SLOTS = 30, 100
WORST_RATING, FATAL_HITS, MOST_POINTS = 8, 6, 9999
ON_FOOT = ("mechwarrior", "mekwarrior", "pilot", "vehiclecrew", "spacecraftcrew")
# By how they move: 'Mechs, vehicles and infantry.
FIELDED = ("biped", "quad", "tripod", "tracked", "wheeled", "hover", "vtol", "leg", "jump", "motorized")
SYSTEM_LISTS, UNHARMED = ("motive", "tcriticals", "acriticals"), ("", "0", "false")
WHOLE = re.compile("-?[0-9]{1,9}")


def recognises(upload: Upload) -> bool:
    return root_of(upload) in ("unit", "record")


def read(upload: Upload, *, every_type: bool = False) -> Force:
    """With `every_type`, also the units that the three-dice rules have no place for."""
    units: list[ForceUnit] = []
    skipped: list[Skipped] = []
    fate: Fate | None = None

    def wanted(path: Sequence[str]) -> bool:
        return list(path) == ["unit", "entity"] or (len(path) == 2 and path[1] in list(Fate))

    for element in read_elements(upload, wanted):
        fate = None if element.tag == "entity" else Fate(element.tag)
        for entity in element.all("entity") if fate else [element]:
            if len(units) + len(skipped) == MOST_UNITS:
                raise upload.problem(f"A force may have at most {MOST_UNITS:,} units.", entity.line)
            found = _Entity(upload, entity).read(len(units) + 1, fate, every_type)
            if isinstance(found, Skipped):
                skipped.append(found)
            else:
                units.append(found)
    return Force(tuple(units), tuple(skipped))


class _Entity:
    def __init__(self, upload: Upload, element: Element) -> None:
        self.upload, self.element = upload, element

    def read(self, number: int, fate: Fate | None, every_type: bool) -> ForceUnit | Skipped:
        given = self.element.attributes
        design = DesignName.read(given.get("chassis", ""), given.get("model", ""))
        if not design.chassis:
            raise self.upload.problem("A unit lacks its “chassis”.", self.element.line)
        warrior, movement = self._warrior(), tidy(given.get("type", "")) or "Biped"
        if fold(design.chassis) in ON_FOOT:
            return Skipped(warrior.name or str(design), "A warrior on foot is not a machine.")
        if not every_type and not fold(movement).startswith(FIELDED):
            return Skipped(str(design), f"The three-dice rules have no units of the type “{movement}”.")
        wear = tuple(map(self._wear, self._children(self.element, "location", MOST_LOCATIONS)))
        return ForceUnit(number, design, warrior, wear, fate, tidy(given.get("externalId", "")), self._systems_hit())

    def _systems_hit(self) -> bool:
        listed = (each for tag in SYSTEM_LISTS for each in self.element.all(tag))
        return any(value.strip().lower() not in UNHARMED for each in listed for value in each.attributes.values())

    def _warrior(self) -> Warrior:
        """Of several seats, the first."""
        crew = self.element.first("crew")
        if not (seat := self.element.first("pilot") or (crew and (crew.first("crewMember") or crew))):
            return Warrior()
        dead = seat.attributes.get("hits", "").strip().lower() == "dead"
        return Warrior(
            name=tidy(seat.attributes.get("name", "")),
            gunnery=self._number(seat, "gunnery", WORST_RATING, REGULAR_GUNNERY),
            piloting=self._number(seat, "piloting", WORST_RATING, REGULAR_PILOTING),
            hits=FATAL_HITS if dead else self._number(seat, "hits", FATAL_HITS, 0),
            ejected=_flag(seat, "ejected") or bool(crew and _flag(crew, "ejected")),
        )

    def _wear(self, location: Element) -> Wear:
        left = {
            fold(each.attributes.get("type", "front")): self._left(each, "points") for each in location.all("armor")
        }
        slots = (
            Slot(
                index=self._left(slot, "index") or 0,
                holds=tidy(slot.attributes.get("type", "")),
                hit=_flag(slot, "isHit", "isDestroyed", "isMissing"),
                shots=self._left(slot, "shots"),
            )
            for slot in self._children(location, "slot", MOST_SLOTS)
        )
        return Wear(
            index=self._number(location, "index", MOST_LOCATIONS),
            destroyed=_flag(location, "isDestroyed") or bool(location.first("blownOff")) or left.get("internal") == 0,
            front=left.get("front"),
            rear=left.get("rear"),
            internal=left.get("internal"),
            slots=tuple(slots),
        )

    def _children(self, parent: Element, tag: str, most: int) -> list[Element]:
        if len(found := parent.all(tag)) > most:
            raise self.upload.problem(f"One “{parent.tag}” may hold at most {most} of “{tag}”.", parent.line)
        return found

    def _left(self, element: Element, name: str) -> int | None:
        text = element.attributes.get(name, "").strip().lower()
        if text in ("", "n/a"):
            return None
        gone = text in ("destroyed", "doomed") or (WHOLE.fullmatch(text) and int(text) < 0)
        return 0 if gone else self._number(element, name, MOST_POINTS)

    def _number(self, element: Element, name: str, most: int, default: int | None = None) -> int:
        text = element.attributes.get(name, "").strip()
        if not text and default is not None:
            return default
        if WHOLE.fullmatch(text) and 0 <= int(text) <= most:
            return int(text)
        cause = f"The {name} of this “{element.tag}”, “{tidy(text)}”, is not a whole number from 0 to {most:,}."
        raise self.upload.problem(cause, element.line)


def _flag(element: Element, *names: str) -> bool:
    return any(element.attributes.get(name, "").strip().lower() == "true" for name in names)
