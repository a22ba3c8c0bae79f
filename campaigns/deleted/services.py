from functools import reduce
from uuid import UUID

from campaigns.deleted.kinds import KINDS, Service
from campaigns.deleted.selectors import rows_of
from core.access.claims import Right
from core.errors import Conflict
from core.journal.change import adding_to
from core.outcome import Done
from core.users.models import User


def restore(*, actor: User, campaign_id: UUID, kind: str, record_id: UUID) -> Done[str]:
    """As GM, bring back one of the campaign's deleted things, whatever has happened since."""
    sort = KINDS[kind]
    with adding_to(actor, campaign_id, Right.RUN) as change:
        record = rows_of(sort, campaign_id).filter(pk=record_id).first()
        if record is None:
            raise Conflict("That is not among the deleted things. It may be back already.")
        if isinstance(sort.way_back, Service):
            sort.way_back(actor, record_id)
        else:
            change.rely_on(*(reduce(getattr, path.split("__"), record) for path in sort.paths))
            sort.way_back(change, record)
            change.describe(f"Restored {record} ({sort.label})")
    return change.done(str(record))
