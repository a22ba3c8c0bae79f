"""An action in words: once for the GM, and once with only what the players could know."""

from collections.abc import Iterator

from combat.encounters.reactions import REACTIONS, Moment, Sequel
from combat.encounters.selectors import Scene, Seat
from combat.encounters.services.log import log
from combat.personal.services.acting import Acted, Rolled, is_open, public_checks
from combat.personal.services.landing import Landed
from core.dice.checks import Result
from core.journal.change import Change
from core.journal.reports import Report
from core.spelling import listing, signed

UNSEEN = "someone unseen"
ENDS_ON_A_HIT = ("hits {target}", "{target} is hit")


class Story:
    """Gathers an action's rolls and hits. Its words name the cast as "{attacker}", and hold no text of a user's."""

    def __init__(self, **cast: Seat) -> None:
        self.cast = cast
        self.rolled: list[Rolled] = []
        self.hits: list[Landed] = []
        self._after_attack: Sequel | None = None
        self._asides: list[tuple[Seat, str, bool]] = []

    def roll(self, seat: Seat, result: Result) -> Result:
        self.rolled.append((seat, result))
        return result

    def hit(self, landed: Landed) -> Landed:
        self.hits.append(landed)
        victim = landed.victim
        for result in landed.impact.harm.checks:
            self.roll(victim, result if victim in self.cast.values() else result.made_by(victim.name))
        if landed.lasting:
            self.aside(victim, f"{victim.name} suffers {landed.lasting.name.lower()} each turn.", in_sight=True)
        if landed.unseated:
            self.aside(victim, f"{victim.name} falls from the mount.", in_sight=True)
        if landed.fell_m:
            self.aside(victim, f"{victim.name} falls {landed.fell_m} m out of the air.", in_sight=True)
        if landed.fall:
            self.hit(landed.fall)
        return landed

    def aside(self, seat: Seat, text: str, *, in_sight: bool = False) -> None:
        """A line about one combatant. Players read it if it is `in_sight`, or about one of themselves."""
        self._asides.append((seat, text, in_sight))

    def tell(
        self, change: Change, scene: Scene, headline: str, check: Result | None = None, *, success: bool = True
    ) -> Acted:
        """Log it, and return the reply to whoever acted, who also sees the terms of their own rolls."""
        if check and not self._after_attack and (attacker := self.cast.get("attacker")):
            self._react(Moment(change, scene, change.last_roller), attacker, check)
        full, public = self._full(headline), self._public(headline)
        log(change, scene.encounter, full, public)
        victims = [each.victim for each in self.hits] or [seat for role, seat in self.cast.items() if role == "target"]
        harms = [harm for each in self.hits for harm in each.harms]
        amounts = (sum(each.damage for each in harms), sum(each.fatigue for each in harms))
        if scene.by_gm:
            return Acted(full, check, success, *amounts)
        if all(seat.controlled for seat in (*victims, *(seat for seat, _ in self.rolled))):
            return Acted(self._sequel.after_public(self._own(headline)), check, success, *amounts)
        own = tuple(result for seat, result in self.rolled if seat.controlled)
        shown = all(seat.shows_numbers for seat in victims)
        text = (
            self._spelled(headline, veiled=True)
            if any(not s.controlled and s.combatant.hidden for s in self.cast.values())
            else full.text
        )
        return Acted(Report(text, own, public.lines), check, success, *(amounts if shown else (None, None)))

    def add_to(self, sequel: Sequel) -> None:
        """Tell it as part of what followed by itself, with no entry of its own."""
        full, public = self._full(""), self._public("")
        sequel.lines.extend(full.lines)
        sequel.public_lines.extend(public.lines)
        sequel.checks.extend(full.checks)

    def _react(self, moment: Moment, attacker: Seat, check: Result) -> None:
        for each in REACTIONS:
            each.after_attack(moment, attacker, check)
        self._after_attack = moment.sequel

    @property
    def _sequel(self) -> Sequel:
        return Sequel.joined([*(each.sequel for each in self.hits), self._after_attack or Sequel()])

    def _full(self, headline: str) -> Report:
        return self._sequel.after(self._own(headline))

    def _own(self, headline: str) -> Report:
        """In full, but without what followed for others."""
        lines = [line for each in self.hits for line in (*self._harm(each, headline, veiled=False), *_working(each))]
        lines += (text for _, text, _ in self._asides)
        return Report(self._spelled(headline, veiled=False), tuple(result for _, result in self.rolled), tuple(lines))

    def _public(self, headline: str) -> Report:
        seen = [each for each in self.hits if not each.victim.combatant.hidden]
        acted_on = [each.victim for each in self.hits] or [*self.cast.values()][-1:]
        if all(seat.combatant.hidden for seat in acted_on) and not any(map(is_open, self.cast.values())):
            return Report("")
        lines = [line for each in seen for line in self._harm(each, headline, veiled=True)]
        lines += (
            text for seat, text, in_sight in self._asides if is_open(seat) or (in_sight and not seat.combatant.hidden)
        )
        report = Report(self._spelled(headline, veiled=True), public_checks(self.rolled), tuple(lines))
        return self._sequel.after_public(report)

    def _spelled(self, headline: str, *, veiled: bool) -> str:
        names = {role: UNSEEN if veiled and seat.combatant.hidden else seat.name for role, seat in self.cast.items()}
        text = headline.format(**names)
        if self._says_where(headline) and not (veiled and self.hits[0].victim.combatant.hidden):
            text += f" in the {self.hits[0].impact.location}"
        return text[0].upper() + text[1:] if text.startswith(UNSEEN) else text

    def _says_where(self, headline: str) -> bool:
        """Only a headline that ends on one hit can go on to place it. Otherwise the hit's own line does."""
        return len(self.hits) == 1 and bool(self.hits[0].impact.location) and headline.endswith(ENDS_ON_A_HIT)

    def _harm(self, landed: Landed, headline: str, *, veiled: bool) -> Iterator[str]:
        numbers = not veiled or is_open(landed.victim)
        states = not veiled or Seat(landed.victim.combatant, controlled=False).shows_states
        impact, harm = landed.impact, landed.impact.harm
        amounts = [
            f"{amount} {name}" for amount, name in ((harm.damage, "damage"), (harm.fatigue, "fatigue")) if amount
        ]
        sentences = [f"{', '.join(amounts)}."] if amounts and numbers else []
        dent = impact.dent if impact.dent and impact.dent.points else None
        if dent and numbers:
            sentences.insert(0, f"Armor {signed(-dent.points)}, {dent.left} left.")
        elif dent and states:
            sentences.insert(0, "The armor is damaged.")
        if states:
            sentences += [] if amounts or dent else ["No harm done."]
            sentences += [f"{listing(impact.effects).capitalize()}."] if impact.effects else []
            sentences += [f"Now {listing(landed.new_states)}."] if landed.new_states else []
        elif harm.after.down and landed.new_states:
            sentences.append("Now down.")
        unplaced = impact.location and not self._says_where(headline)
        if len(self.hits) > 1 or unplaced or landed.victim not in self.cast.values():
            sentences.insert(
                0, ", ".join(filter(None, (landed.victim.name, impact.location))) + (":" if sentences else " is hit.")
            )
        if sentences:
            yield " ".join(sentences)


def _working(landed: Landed) -> Iterator[str]:
    impact = landed.impact
    first, *others = impact.why.terms
    yield "; ".join([f"{first.label} {first.value}", *(f"{term.label}: {signed(term.value)}" for term in others)]) + "."
    if impact.wears_armor and impact.plate:
        yield f"{impact.plate.name} is worn by 1."
