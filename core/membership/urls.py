from django.urls import path, reverse

from core.membership import services, views
from core.membership.inputs import InviteInput, JoinInput, RoleInput
from core.web.pages import submit

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/people/", views.people, name="people"),
    path("invites/new/", submit(services.create_invite, InviteInput), name="invite-create"),
    path("invites/<uuid:invite_id>/qr.svg", views.invite_qr, name="invite-qr"),
    path("invites/<uuid:invite_id>/revoke/", submit(services.revoke_invite), name="invite-revoke"),
    path(
        "members/new/",
        submit(services.join, JoinInput, then=lambda member: reverse("campaign", args=[member.campaign_id])),
        name="member-create",
    ),
    path("members/<uuid:membership_id>/role/", submit(services.set_role, RoleInput), name="member-role"),
    path("members/<uuid:membership_id>/hand-over/", submit(services.hand_over), name="member-hand-over"),
    path("members/<uuid:membership_id>/remove/", submit(services.remove_member), name="member-remove"),
]
