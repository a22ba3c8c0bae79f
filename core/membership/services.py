"""Who is at the table: invites, joining, roles and leaving."""

from uuid import UUID

from core.access.claims import Right
from core.access.locks import locked
from core.access.models import Membership, Role
from core.advice import note
from core.errors import Conflict, Invalid
from core.journal.change import Change, adding_to, changing, editing
from core.membership.models import Invite
from core.outcome import Done
from core.rulebook.names import fold
from core.users.models import User

MEMBERS = Membership.objects.select_related("user", "campaign")


def find_invite(code_or_link: str) -> Invite:
    code = fold(code_or_link.rstrip("/").rpartition("/")[2])
    invites = Invite.objects.select_related("campaign").filter(revoked=False, campaign__archived=False)
    if invite := invites.filter(code=code).first():
        return invite
    raise Invalid("This invite is unknown or has been revoked. Ask the GM for a new one.", field="invite")


def create_invite(*, actor: User, campaign_id: UUID, role: Role = Role.PLAYER) -> Done[Invite]:
    """Make an invite. Anyone who has its code can join in its role, until it is revoked."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        invite = change.create(Invite(campaign_id=campaign_id, role=role))
        change.describe(f"Made an invite for {role.label}s")
    return change.done(invite)


def revoke_invite(*, actor: User, invite_id: UUID) -> Done[Invite]:
    """Stop an invite from working. Those who joined by it stay."""
    with editing(actor, Invite.objects.all(), invite_id, Right.RUN) as (change, invite):
        change.update(invite, revoked=True)
        change.describe(f"Revoked an invite for {invite.get_role_display()}s")
    return change.done(invite)


def join(*, actor: User, invite: str) -> Done[Membership]:
    """Join a campaign by an invite's code or link. For a member, nothing changes."""
    # The user's own lock keeps the account from being deleted meanwhile.
    with locked(actor), changing(actor, find_invite(invite).campaign_id) as change:
        found = find_invite(invite)
        membership = MEMBERS.filter(campaign=found.campaign, user=actor).first()
        if membership is None:
            membership = change.create(Membership(campaign=found.campaign, user=actor, role=found.role))
            change.announce(f"{actor} joined as a {membership.get_role_display()}")
            # Taking a join back could remove the last GM. Leaving has that check, and can be undone.
            change.make_permanent()
    return change.done(membership)


def set_role(*, actor: User, membership_id: UUID, role: Role) -> Done[Membership]:
    """Make a member a GM or a player."""
    with editing(actor, MEMBERS, membership_id, Right.RUN) as (change, membership):
        if role != membership.role:
            _keep_another_gm(change, membership)
            change.update(membership, role=role)
            change.announce(f"{membership.user} is now a {role.label}")
    return change.done(membership)


def hand_over(*, actor: User, membership_id: UUID) -> Done[Membership]:
    """Make a member a GM and the caller a player, in one step. Invites for GMs are revoked."""
    with editing(actor, MEMBERS, membership_id, Right.RUN) as (change, heir):
        if heir.user == actor:
            raise Invalid("Choose another member to hand the campaign to.")
        change.update(heir, role=Role.GM)
        change.update(MEMBERS.get(campaign=heir.campaign, user=actor), role=Role.PLAYER)
        # The old GM knows their codes, and could otherwise come back by one.
        for_gms = Invite.objects.filter(campaign=heir.campaign, role=Role.GM, revoked=False)
        change.update_all((invite, {"revoked": True}) for invite in for_gms)
        change.announce(f"{actor} handed the campaign to {heir.user}")
    return change.done(heir)


def remove_member(*, actor: User, membership_id: UUID) -> Done[Membership]:
    """Leave a campaign, or as a GM remove someone. Their characters, forces and notes stay, for the GMs to run."""
    with editing(actor, MEMBERS, membership_id, Right.PLAY) as (change, membership):
        _keep_another_gm(change, membership)
        change.delete_all([membership])
        change.announce(f"{membership.user} {'left' if membership.user == actor else 'was removed'}")
        if membership.user != actor and Invite.objects.filter(campaign=membership.campaign, revoked=False).exists():
            change.warn(note("Invites", f"{membership.user} can come back by any invite that is not revoked."))
    return change.done(membership)


def _keep_another_gm(change: Change, membership: Membership) -> None:
    if membership.role != Role.GM:
        return
    others = list(MEMBERS.filter(campaign=membership.campaign, role=Role.GM).exclude(pk=membership.pk))
    if not others:
        raise Conflict("A campaign needs a GM. Make someone else a GM first.")
    # Otherwise undoing the promotion of one of them could leave nobody in charge.
    change.rely_on(*others)
