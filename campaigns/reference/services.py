from uuid import UUID, uuid5

from campaigns.reference.models import ScreenChoice
from campaigns.reference.shelf import USUAL_SCREEN, all_tables
from core.access.claims import Right
from core.journal.change import adding_to
from core.outcome import Done
from core.rulebook import names
from core.users.models import User


def pin_table(*, actor: User, campaign_id: UUID, table: str, pinned: bool = True) -> Done[None]:
    """As GM, put a rules table on the campaign's screen, or with `pinned` false take it off."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        in_use = [key for key, each in all_tables().items() if change.house.allows(each.needs)]
        if table not in in_use:
            raise names.unknown("table", table, in_use, field="table")
        if choice := ScreenChoice.objects.filter(campaign=campaign_id, table=table).first():
            change.update(choice, pinned=pinned)
        elif pinned != (table in USUAL_SCREEN):
            # Always the same id, so that redoing an undone choice cannot bring back a second row.
            pk = uuid5(campaign_id, table)
            change.create(ScreenChoice(pk=pk, campaign_id=campaign_id, table=table, pinned=pinned))
        if change.wrote:
            change.describe(f"GM's screen: {'pinned' if pinned else 'unpinned'} “{all_tables()[table].title}”")
    return change.done(None)
