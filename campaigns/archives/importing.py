"""Makes a new campaign of an archive."""

import re
from collections.abc import Mapping
from itertools import count
from typing import IO, Any
from uuid import UUID

from django.db import IntegrityError, connection
from rest_framework.exceptions import ValidationError

from campaigns.archives.contents import holders
from campaigns.archives.history import store_journal
from campaigns.archives.ids import are_copies
from campaigns.archives.staging import Staged, staged
from campaigns.house_rules.inputs import HouseRulesInput
from campaigns.house_rules.rules import SETTINGS
from core.access.models import Campaign, Role
from core.advice import note
from core.backups.manifest import Damaged
from core.backups.rows import insert
from core.errors import Invalid
from core.files.uploads import FIELD
from core.journal.change import founding
from core.journal.models import Entry, Mention
from core.membership.models import Invite
from core.outcome import Done
from core.users.models import USERNAME_LENGTH, User, fold_username

RULE = "Import"
# No account can be called this, because a username has no spaces.
MARKED = re.compile(r" \(imported( \d+)?\)$")
ROOM_FOR_THE_MARK = 20


def import_campaign(*, actor: User, file: IO[bytes]) -> Done[Campaign]:
    """Make a new campaign of an exported one, with the caller as its GM and only member. Nothing is overwritten."""
    ready = staged(actor, file)
    (row,) = ready.rows(Campaign)
    campaign = Campaign(**row | {"archived": False, "house_values": _house_values(row["house_values"])})
    own = Campaign.objects.filter(memberships__user=actor, memberships__role=Role.GM, archived=False)
    twin = next((each for each in own if are_copies(each.pk, campaign.pk)), None)
    try:
        with founding(actor, campaign, past=lambda: _store(ready, campaign.pk)) as change:
            change.create(Invite(campaign=campaign))
            change.announce(f"Imported the campaign {campaign}. What happened before can be read, but not undone")
            if twin:
                change.warn(note(RULE, f"You already run this campaign as “{twin}”. The two are independent."))
    except Invalid as refusal:
        refusal.field = FIELD
        raise
    return change.done(campaign)


def _house_values(written: Mapping[str, Any]) -> dict[str, Any]:
    """Held to the same bounds as typed ones, as some of them limit how much work a request does."""
    try:
        values = HouseRulesInput.read({key: value for key, value in written.items() if key in SETTINGS})
    except ValidationError:
        raise Invalid("The file is damaged: one of its house rules has no such value.", field=FIELD) from None
    return {key: value for key, value in values.items() if value is not None}


def _store(ready: Staged, campaign_id: UUID) -> None:
    _add_stand_ins(ready.absent)
    try:
        for model in holders():
            if model not in (Campaign, Entry, Mention):
                insert(model, ready.rows(model))
        store_journal(ready, campaign_id)
    except IntegrityError:
        raise Damaged("some of its rows are doubled or contradict each other") from None
    try:
        # Every id is fresh, so whatever a link finds came from the file.
        connection.check_constraints([model._meta.db_table for model in holders() if ready.count(model)])
    except IntegrityError:
        raise Damaged("some of its rows point at others that it does not hold") from None


def _add_stand_ins(names: Mapping[UUID, str]) -> None:
    """Nobody can sign in as one. They keep what their players had, and their place in the journal."""
    taken = set(User.objects.filter(folded_username__contains=" (imported").values_list("folded_username", flat=True))
    stand_ins = []
    for pk, name in names.items():
        plain = "".join(filter(str.isprintable, MARKED.sub("", name)))[: USERNAME_LENGTH - ROOM_FOR_THE_MARK]
        marked = (f"{plain} (imported{f' {number}' if number > 1 else ''})" for number in count(1))
        free = next(each for each in marked if fold_username(each) not in taken)
        taken.add(fold_username(free))
        stand_ins.append(user := User(id=pk, username=free, folded_username=fold_username(free), is_active=False))
        user.set_unusable_password()
    User.objects.bulk_create(stand_ins)
