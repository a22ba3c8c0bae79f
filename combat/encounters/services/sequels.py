"""The step that lets creatures react to what the GM changed by hand."""

from characters.identity.models import Character
from combat.encounters.models import Encounter
from combat.encounters.reactions import REACTIONS, Moment, Sequel
from combat.encounters.selectors import Scene, scene_of
from core.dice.roller import Roller
from core.journal.change import Change
from core.journal.reports import Report


def after_edit(change: Change, encounter: Encounter) -> Sequel:
    if not (encounter.ended or encounter.combatants.filter(character__kind=Character.Kind.CREATURE).exists()):
        return Sequel()
    return react(change, scene_of(change.viewer, encounter), change.roller(None))


def follow(moment: Moment, report: Report) -> Report:
    """After a GM's action has been logged. Returns its report with whatever came of it."""
    change = moment.change
    sequel = react(change, scene_of(change.viewer, moment.scene.encounter), moment.roller)
    tell(change, sequel)
    return sequel.after(report)


def react(change: Change, scene: Scene, roller: Roller) -> Sequel:
    moment = Moment(change, scene, roller)
    for each in REACTIONS:
        each.after_edit(moment)
    return moment.sequel


def tell(change: Change, sequel: Sequel) -> None:
    """Add it to what the change has logged."""
    if sequel.lines:
        entry = change.entry
        full, public = Report.stored(entry.text, entry.details), Report.stored(entry.public_text, entry.public_details)
        change.describe(sequel.after(full), public=sequel.after_public(public) if public.text else "")
