import django_filters
from django.db.models import QuerySet
from rest_framework import serializers

from core.access.check import EVERYTHING
from core.access.models import Membership, Role
from core.membership import services
from core.membership.inputs import InviteInput, JoinInput, RoleInput
from core.membership.models import Invite
from core.users.models import USERNAME_LENGTH, fold_username
from core.web.api import Resource, command, verb
from core.web.filters import Filters, Ordering, Search
from core.web.outputs import Output


class MembershipOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    user = serializers.UUIDField(source="user_id")
    username = serializers.CharField(source="user.username")
    role = serializers.ChoiceField(Role.choices)


class MembershipFilters(Filters):
    search = django_filters.CharFilter(method="by_username", max_length=USERNAME_LENGTH, help_text="Part of the name.")
    campaign = django_filters.UUIDFilter("campaign")
    ordering = Ordering(name="user__folded_username", joined="joined_at")

    def by_username(self, rows: QuerySet[Membership], name: str, value: str) -> QuerySet[Membership]:
        return rows.filter(user__folded_username__contains=fold_username(value))


class MembershipApi(Resource):
    """The members of the caller's campaigns."""

    queryset = services.MEMBERS.order_by("joined_at")
    serializer_class = MembershipOutput
    filterset_class = MembershipFilters
    lookup_url_kwarg = "membership_id"

    def get_queryset(self) -> QuerySet[Membership]:
        return self.rows.filter(self.viewer.visible(public=EVERYTHING))

    create = command(services.join, JoinInput, MembershipOutput, status=201)
    partial_update = command(services.set_role, RoleInput, MembershipOutput)
    destroy = command(services.remove_member, status=204)
    hand_over = verb("hand_over", command(services.hand_over, gives=MembershipOutput))


class InviteOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    role = serializers.ChoiceField(Role.choices)
    code = serializers.CharField()
    link = serializers.SerializerMethodField()

    def get_link(self, invite: Invite) -> str:
        return invite.link(self.context["request"].build_absolute_uri("/"))


class InviteFilters(Filters):
    search = Search("code")
    campaign = django_filters.UUIDFilter("campaign")
    ordering = Ordering(created="created_at")


class InviteApi(Resource):
    """Working invites, for GMs only."""

    queryset = Invite.objects.order_by("created_at")
    serializer_class = InviteOutput
    filterset_class = InviteFilters
    lookup_url_kwarg = "invite_id"

    def get_queryset(self) -> QuerySet[Invite]:
        return self.rows.filter(self.viewer.visible(), revoked=False)

    create = command(services.create_invite, InviteInput, InviteOutput, status=201)
    destroy = command(services.revoke_invite, status=204)
