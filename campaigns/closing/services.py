"""Deleting an account. What others share stays whole under a neutral name, and the rest is erased."""

import json
from contextlib import suppress
from itertools import count
from uuid import UUID, uuid4

from axes.utils import reset as forget_failed_sign_ins
from django.db import IntegrityError, transaction
from django.db.models import Q, TextField
from django.db.models.functions import Cast
from django.http import HttpRequest

from campaigns.closing import rules
from campaigns.closing.selectors import Estate, campaigns_ever_of, estate_of
from characters.identity.models import Character
from combat.cards.rules.fortunes import COUNTER_NAMES
from combat.megamek.models import ReadPart
from core.access.locks import locked
from core.access.models import Campaign, Membership, Role
from core.accounts.passwords import confirm
from core.errors import Conflict
from core.files.models import Image
from core.journal import erasure
from core.journal.change import changing
from core.journal.models import Entry
from core.journal.snapshots import batches
from core.ledger.models import Account, Line
from core.membership.services import MEMBERS
from core.users.models import User, fold_username
from core.web.models import SavedReply


def delete_account(request: HttpRequest, *, actor: User, password: str) -> None:
    confirm(request, actor, password)
    with locked(actor):
        # In one order, so that two who leave at once cannot wait for each other.
        campaigns = list(campaigns_ever_of(actor).select_for_update(no_key=True).order_by("pk"))
        estate = estate_of(actor)
        if estate.blocking:
            names = ", ".join(f"“{campaign}”" for campaign in estate.blocking)
            raise Conflict(f"Others play in {names}, where you are the only GM. Hand over or delete each one first.")
        name = actor.username
        forget_failed_sign_ins(username=actor.folded_username)
        _make_neutral(actor)
        for campaign in estate.shared:
            _leave(actor, campaign)
        _erase_own(actor, estate)
        for campaign in campaigns:
            _forget(actor, name, campaign)
        User.objects.filter(pk=actor.pk).update(revision=uuid4(), is_active=False)


def _make_neutral(user: User) -> None:
    """The name has spaces, so nobody can sign up with it."""
    user.set_unusable_password()
    user.last_login = None
    for number in count(User.objects.filter(is_active=False).count() + 1):
        user.username = f"Former member {number}"
        user.folded_username = fold_username(user.username)
        with suppress(IntegrityError), transaction.atomic():
            user.save(update_fields=["username", "folded_username", "password", "last_login"])
            break


def _leave(user: User, campaign: Campaign) -> None:
    with changing(user, campaign.pk) as change:
        others = list(MEMBERS.filter(campaign=campaign).exclude(user=user))
        change.delete_all([MEMBERS.get(campaign=campaign, user=user)])
        # Otherwise undoing an old promotion could leave nobody in charge.
        change.rely_on(*(each for each in others if each.role == Role.GM and change.by_gm))
        if not others:
            change.update(campaign, archived=True)  # which also ends its invites and share links
        change.announce(f"{user} left, and deleted their account")
        change.make_permanent()


def _erase_own(user: User, estate: Estate) -> None:
    doomed = erasure.with_dependants(
        Campaign.objects.filter(pk__in=[campaign.pk for campaign in estate.own]),
        estate.characters,
        Entry.objects.filter(campaign=None, actor=user),
        user.tokens.all(),
        user.sessions.all(),
        SavedReply.objects.filter(user=user),
        ReadPart.objects.filter(user=user),
    )
    doomed[Image] = erasure.held_by(doomed, Image) | _replaced_portraits(user, estate, doomed[Character])
    doomed[Account] = erasure.held_by(doomed, Account)
    for batch in batches(list(doomed[Account])):
        doomed[Line].update(Line.objects.filter(account__in=batch).values_list("pk", flat=True))
    erasure.seal(doomed[Character])  # one may have been in a campaign, until that was undone
    erasure.erase(doomed)


def _replaced_portraits(user: User, estate: Estate, characters: set[UUID]) -> set[UUID]:
    """They were kept for undo, and only the journal points to them."""
    theirs = Q(campaign=None, actor=user) | Q(campaign__in=estate.own)
    snapshots = Entry.objects.filter(theirs, text__startswith="Changed the portrait").values_list("snapshot", flat=True)
    replaced = {
        UUID(portrait)
        for snapshot in snapshots.iterator(chunk_size=1)
        for step in snapshot["steps"]
        for row in step["rows"]
        if UUID(row["id"]) in characters and (portrait := (row["before"] or {}).get("portrait_id"))
    }
    return replaced - set(Character.objects.filter(portrait__in=replaced).values_list("portrait", flat=True))


def _forget(user: User, name: str, campaign: Campaign) -> None:
    """Take the old name out of a campaign's journal, and keep undo from making the user a member again."""
    entries = Entry.objects.filter(campaign=campaign)
    memberships = _memberships_ever(user, campaign)
    erasure.seal(memberships)
    about_them = entries.filter(mentions__subject_id__in=memberships)
    erasure.reword(about_them, rules.renaming(name, user.username, rules.OF_MEMBERS))
    in_lines = Q(lines__contains=name) | Q(lines__contains=json.dumps(name)[1:-1])  # SQLite keeps JSON escaped
    naming_them = entries.alias(lines=Cast("details", TextField())).filter(Q(text__contains=name) | in_lines)
    erasure.reword(naming_them, rules.renaming(name, user.username, rules.of_battles(COUNTER_NAMES.values())))
    erasure.renew(campaign)


def _memberships_ever(user: User, campaign: Campaign) -> set[UUID]:
    """They are all deleted by now, and only the snapshots of those deletions tell whose they were."""
    endings = Q(public_text__contains=" left") | Q(public_text__endswith=" was removed")
    snapshots = Entry.objects.filter(endings, campaign=campaign, public=True).values_list("snapshot", flat=True)
    return {
        UUID(row["id"])
        for snapshot in snapshots.iterator(chunk_size=50)
        for step in snapshot["steps"]
        if step["model"] == Membership._meta.label_lower
        for row in step["rows"]
        if (row["before"] or {}).get("user_id") == str(user.pk)
    }
