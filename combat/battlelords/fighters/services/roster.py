"""Adding, changing and deleting fighters."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from combat.battlelords.armory.selectors import entries
from combat.battlelords.basics.guard import adding_to_game, require_on
from combat.battlelords.basics.rules.kinds import Hazard
from combat.battlelords.fighters.kits import KITS
from combat.battlelords.fighters.models import Battlelord, BattlelordSkill, BattlelordSurvival
from combat.battlelords.fighters.services.hiding import set_hidden
from combat.battlelords.fighters.services.steps import editing_fighter, phrases, tell
from core.access.claims import Right
from core.access.models import Membership
from core.advice import note
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.records import differing, searchable, with_search_name
from core.rulebook.names import fold
from core.users.models import User
from core.web.fields import MOST_ENTRIES


def create(*, actor: User, campaign_id: UUID, **figures: Any) -> Done[Battlelord]:
    """A player's fighter is their own. A GM's belongs to no player, unless `owner` names one."""
    wanted = [(kit, figures.pop(kit.rack.plural, ())) for kit in KITS]
    with adding_to_game(actor, campaign_id, Right.VIEW) as change:
        fighter = enlist(change, **figures)
        for kit, names in wanted:
            if names:
                listed = entries(kit.rack, campaign_id)
                found = [listed.find(name, kit.rack.plural) for name in names]
                change.create_all([kit.new(fighter, dict(entry.figures)) for entry in found])
        tell(change, fighter, f"Added the fighter {fighter}", public=f"Added the fighter {fighter}")
    return change.done(fighter)


def enlist(change: Change, **figures: Any) -> Battlelord:
    """With its skills and survival rolls."""
    skills, survival = figures.pop("skills", {}), figures.pop("survival", {})
    blank = Battlelord(campaign=require_on(change), owner=None if change.by_gm else change.actor)
    _check_control(change, differing(blank, figures))
    warn_of_twin(change, figures["name"])
    if figures.get("power_points_spent"):
        figures.setdefault("power_spent_on", change.today)
    values = {"campaign_id": blank.campaign_id, "owner_id": blank.owner_id, **with_search_name(figures)}
    fighter = change.create(Battlelord(**values))
    _set_skills(change, fighter, skills)
    _set_survival(change, fighter, survival)
    return fighter


def warn_of_twin(change: Change, name: str) -> None:
    twins = Battlelord.objects.filter(campaign=change.campaign_id, archived=False, search_name=searchable(name))
    if any(change.viewer.right(twin) for twin in twins):
        change.warn(note("Same name", f"There is already a fighter called {name}. Now there is one more."))


def edit(*, actor: User, fighter_id: UUID, **figures: Any) -> Done[Battlelord]:
    """Change any figures. Skills and survival rolls that are left out stay as they are."""
    skills, survival = figures.pop("skills", {}), figures.pop("survival", {})
    with editing_fighter(actor, fighter_id) as (change, fighter):
        changed, name = differing(fighter, figures), fighter.name
        if "power_points_spent" in figures:  # what is stored may be from a day that has passed
            changed |= {"power_points_spent": figures["power_points_spent"]}
            change.update(fighter, power_spent_on=change.today)
        _check_control(change, changed)
        if "hidden" in changed:
            set_hidden(change, fighter, hidden=changed["hidden"])
        change.update(fighter, **with_search_name(changed))
        said = phrases({key: value for key, value in changed.items() if key != "owner_id"})
        if "owner_id" in changed:
            said.append(f"played by {fighter.owner or 'the GM'}")
        said += [*_set_skills(change, fighter, skills), *_set_survival(change, fighter, survival)]
        if change.wrote:
            tell(change, fighter, f"{name}: {', '.join(said)}")
    return change.done(fighter)


def set_skill(*, actor: User, fighter_id: UUID, skill: str, level: int | None) -> Done[Battlelord]:
    return edit(actor=actor, fighter_id=fighter_id, skills={skill: level})


def archive(*, actor: User, fighter_id: UUID) -> Done[Battlelord]:
    """Delete a fighter. It can be restored."""
    with editing_fighter(actor, fighter_id) as (change, fighter):
        change.update(fighter, archived=True)
        tell(change, fighter, f"Deleted the fighter {fighter}")
    return change.done(fighter)


def restore(*, actor: User, fighter_id: UUID) -> Done[Battlelord]:
    """As GM, bring back a deleted fighter."""
    with editing_fighter(actor, fighter_id, Right.RUN, archived=True) as (change, fighter):
        change.viewer.require(fighter.campaign, Right.RUN)
        if not fighter.archived:
            raise Conflict(f"{fighter} is not deleted.")
        change.update(fighter, archived=False)
        tell(change, fighter, f"Restored the fighter {fighter}")
    return change.done(fighter)


def _check_control(change: Change, changed: Mapping[str, Any]) -> None:
    if changed.keys() & {"owner_id", "hidden"} and not change.by_gm:
        raise Forbidden("Only a GM can hide a fighter or hand it over.")
    if owner_id := changed.get("owner_id"):
        membership = Membership.objects.filter(campaign=change.campaign_id, user=owner_id).first()
        if not membership:
            raise Invalid("Choose a member of this campaign.", field="owner")
        change.rely_on(membership)


def _set_skills(change: Change, fighter: Battlelord, levels: Mapping[str, int | None]) -> list[str]:
    if not levels:
        return []
    if len({fold(name) for name in levels}) < len(levels):
        raise Invalid("A skill is named twice.", field="skills")
    held = {fold(row.name): row for row in fighter.skills.all()}
    rows = [(held.get(fold(name)), name, level) for name, level in levels.items()]
    added = [
        BattlelordSkill(fighter=fighter, name=name, level=level)
        for row, name, level in rows
        if not row and level is not None
    ]
    if len(held) + len(added) > MOST_ENTRIES:
        raise Invalid(f"A fighter has room for {MOST_ENTRIES} skills.", field="skills")
    change.create_all(added)
    change.update_all((row, {"level": level}) for row, _, level in rows if row and level is not None)
    change.delete_all([row for row, _, level in rows if row and level is None])
    return [f"{name} {'removed' if level is None else level}" for name, level in levels.items()]


def _set_survival(change: Change, fighter: Battlelord, chances: Mapping[Hazard, int]) -> list[str]:
    if not chances:
        return []
    held = {row.hazard: row for row in fighter.survivals.all()}
    change.update_all((held[hazard], {"chance": chance}) for hazard, chance in chances.items() if hazard in held)
    added = {hazard: chance for hazard, chance in chances.items() if hazard not in held}
    change.create_all([BattlelordSurvival(fighter=fighter, hazard=key, chance=chance) for key, chance in added.items()])
    return [f"{hazard.label} survival {chance}" for hazard, chance in chances.items()]
