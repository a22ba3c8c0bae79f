from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from core.accounts import passwords, services
from core.accounts.inputs import AccountInput, PasswordChangeInput, PasswordResetInput, SignInInput, TokenInput
from core.users.models import Token, User
from core.web.api import Api, command
from core.web.filters import Filters, Ordering, Search
from core.web.outputs import Output


class AccountOutput(Output):
    id = serializers.UUIDField(source="token.user_id")
    username = serializers.CharField(source="token.user.username")
    token = serializers.CharField(source="key")


class AccountApi(Api):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(request=AccountInput, responses={201: AccountOutput})
    def create(self, request: Request) -> Response:
        """Make an account, and with an invite join its campaign."""
        return self._token_for(services.create_account(**self.read(AccountInput)))

    @extend_schema(request=SignInInput, responses={201: AccountOutput})
    @action(detail=False, methods=["post"], url_path="sign-in")
    def sign_in(self, request: Request) -> Response:
        """Trade a name and a password for a new token."""
        return self._token_for(services.check_credentials(request._request, **self.read(SignInInput)))

    @extend_schema(request=PasswordResetInput, responses={201: AccountOutput})
    @action(detail=False, methods=["post"], url_path="reset-password")
    def reset_password(self, request: Request) -> Response:
        """Set a password by the host's one-time link. All sessions and tokens end, and a new token is given."""
        return self._token_for(passwords.redeem(**self.read(PasswordResetInput)))

    def _token_for(self, user: User) -> Response:
        issued = services.issue_token(actor=user, name="Made through the API").value
        return Response(self.show(AccountOutput, issued), status=201, headers={"Cache-Control": "no-store"})


class PasswordApi(Api):
    @extend_schema(request=PasswordChangeInput, responses={204: None})
    @action(detail=False, methods=["post"], url_path="change-password")
    def change_password(self, request: Request) -> Response:
        """Change the caller's password, and sign every browser out. Tokens go on working unless they are revoked."""
        passwords.change_password(request._request, actor=self.user, **self.read(PasswordChangeInput))
        return Response(status=204)


class TokenOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    read_only = serializers.BooleanField()  # type: ignore[assignment]
    campaign = serializers.UUIDField(source="campaign_id", allow_null=True)
    players_view = serializers.BooleanField()
    created_at = serializers.DateTimeField()


class IssuedTokenOutput(Output):
    id = serializers.UUIDField(source="token.id")
    name = serializers.CharField(source="token.name")
    read_only = serializers.BooleanField(source="token.read_only")  # type: ignore[assignment]
    campaign = serializers.UUIDField(source="token.campaign_id", allow_null=True)
    players_view = serializers.BooleanField(source="token.players_view")
    token = serializers.CharField(source="key")


class TokenFilters(Filters):
    search = Search()
    ordering = Ordering(name="search_name", created="created_at")


class TokenApi(mixins.ListModelMixin, Api):
    """The caller's API tokens."""

    queryset = Token.objects.all()
    serializer_class = TokenOutput
    filterset_class = TokenFilters
    lookup_url_kwarg = "token_id"

    def get_queryset(self) -> QuerySet[Token]:
        return services.tokens_of(self.user)

    create = command(services.issue_token, TokenInput, IssuedTokenOutput, status=201, secret=True)
    destroy = command(services.revoke_token, status=204)
