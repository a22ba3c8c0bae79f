"""Django REST Framework's parts, set to the API's conventions."""

from typing import IO, Any

from rest_framework import exceptions, pagination, parsers, permissions
from rest_framework.authentication import BaseAuthentication
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from core.files.json_files import TOO_DEEP, fault_in
from core.users.models import Token, User


class TokenAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        if "Authorization" not in request.headers:
            return None
        token = Token.objects.from_header(request.headers["Authorization"])
        if token is None:
            raise exceptions.AuthenticationFailed("Unknown or revoked token. Send “Authorization: Token <key>”.")
        return token.bearer, token

    def authenticate_header(self, request: Request) -> str:
        return "Token"


def only_reads(view: type, action: str | None) -> bool:
    """Whether a POST changes nothing. A view may be made of several features' routes, and each lists its own."""
    return any(action in vars(part).get("reading_actions", ()) for part in view.__mro__)


class TokenMayWrite(permissions.BasePermission):
    message = "This token is read-only."

    def has_permission(self, request: Request, view: object) -> bool:
        reads = only_reads(type(view), getattr(view, "action", None))
        read_only = isinstance(request.auth, Token) and request.auth.read_only
        return not read_only or reads or request.method in permissions.SAFE_METHODS


class BoundedJSONParser(parsers.JSONParser):
    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        try:
            data = super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise exceptions.ParseError(TOO_DEEP) from None
        if fault := fault_in(data):
            raise exceptions.ParseError(fault)
        return data


class OneFormat(DefaultContentNegotiation):
    """Each route has one format, so no Accept header is turned away."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> tuple[BaseRenderer, str]:
        return renderers[0], renderers[0].media_type


class Pages(pagination.PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 500
