"""The way in from the API: `command(service, Input, Output)` is a route that calls a service."""

import hashlib
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import cache, cached_property
from typing import Any, ClassVar, cast
from uuid import UUID

from django.core.cache import caches
from django.db.models import QuerySet
from django.http import HttpResponse, QueryDict
from django.utils.cache import patch_cache_control
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema
from rest_framework import mixins, viewsets
from rest_framework.decorators import action
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from core.access.check import Viewer
from core.errors import Stale
from core.outcome import Done
from core.records import Record
from core.users.models import User
from core.web.fields import Option
from core.web.freshness import held
from core.web.inputs import Data, Input, Nothing
from core.web.outputs import Output, Receipt

Handler = Callable[..., Any]
Service = Callable[..., Done[Any]]


class Api(viewsets.GenericViewSet[Any]):
    """`queryset` holds every row; `get_queryset` narrows it to what the caller may list."""

    lookup_value_converter: ClassVar[str] = "uuid"
    # POST actions that change nothing, which a read-only token may therefore call.
    reading_actions: ClassVar[tuple[str, ...]] = ()
    # The record whose version the reply's ETag carries.
    record: Record | None = None

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    @cached_property
    def viewer(self) -> Viewer:
        return Viewer(self.user)

    @property
    def rows(self) -> QuerySet[Any]:
        return cast(QuerySet[Any], self.queryset).all()

    @property
    def pk(self) -> UUID:
        return cast(UUID, self.kwargs[str(self.lookup_url_kwarg)])

    def get_object(self) -> Any:
        self.record = self.viewer.fetch(self.rows, self.pk)
        return self.record

    def read(self, takes: type[Input]) -> Data:
        data = self.request.data
        if isinstance(data, QueryDict):
            return takes.read_form(self.request.POST, self.request.FILES)
        return takes.read(data)

    def show(self, gives: type[Output], value: object) -> dict[str, Any]:
        return dict(gives(value, context=self.get_serializer_context()).data)

    def perform(self, service: Service, arguments: Data, gives: type[Output] | None, status: int) -> Response:
        with ExitStack() as stack:
            if self.detail and (tags := self.request.headers.get("If-Match")) and issubclass(self.rows.model, Record):
                _require_match(tags, stack.enter_context(held(self.viewer, self.rows, self.pk)))
            done = service(actor=self.user, **arguments)
        if status == 204:
            return Response(status=status)
        vars(self).pop("viewer", None)  # the write may have changed the caller's roles
        shown = self.show(gives, self._reread(done.value)) if gives else {}
        return Response(shown | self.show(Receipt, done), status=status)

    def _reread(self, value: object) -> object:
        """A service's result as a GET would now load it, if it is one of this route's records."""
        if isinstance(value, Record) and isinstance(value, self.rows.model):
            self.record = self.rows.get(pk=value.pk)
            return self.record
        return value

    def remembered(self, key: str, version: UUID, work: Callable[[], Data]) -> HttpResponse:
        """A reply that each worker renders once. Check rights first. The key must change with all that it shows."""

        def rendered() -> tuple[bytes, str]:
            body = JSONRenderer().render(work())
            return body, _tag(version, body)

        body, tag = cast(tuple[bytes, str], caches["default"].get_or_set(key, rendered))
        return HttpResponse(body, content_type="application/json", headers={"ETag": tag})

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        response = super().finalize_response(request, response, *args, **kwargs)
        patch_cache_control(response, private=True, no_cache=True)
        if self.record and response.status_code < 300 and isinstance(response, Response):
            response["ETag"] = _tag(self.record.version, response.render().content)
        return response


class Resource(mixins.ListModelMixin, mixins.RetrieveModelMixin, Api):
    pass


def command(
    service: Service,
    takes: type[Input] = Nothing,
    gives: type[Output] | None = None,
    *,
    status: int = 200,
    secret: bool = False,
) -> Handler:
    """A handler for `create`, `partial_update` or `destroy`. A `secret` reply is never stored or cached."""

    def handler(self: Api, request: Request, **ids: UUID) -> Response:
        response = self.perform(service, ids | self.read(takes), gives, status)
        if secret:
            patch_cache_control(response, no_store=True)
        return response

    handler.__doc__ = service.__doc__
    replies = {status: None if status == 204 else _with_receipt(gives)}
    return extend_schema(request=None if takes is Nothing else takes, responses=replies)(handler)


def by_type(
    title: str, cases: Mapping[str, tuple[Service, type[Input]]], gives: type[Output], *, status: int = 200
) -> Handler:
    """A handler whose body names, in `type`, which of several services to call."""
    chooser = cast(type[Input], type(title, (Input,), {"type": Option(cases)}))
    typed: dict[str, type[Input]] = {
        name: type(
            f"{name.title().replace('_', '')}{title}",
            (takes,),
            {"type": Option([name]), "__doc__": service.__doc__},
        )
        for name, (service, takes) in cases.items()
    }

    def handler(self: Api, request: Request, **ids: UUID) -> Response:
        body = request.data
        name = chooser.read({key: body[key] for key in body if key == "type"} if isinstance(body, dict) else body)[
            "type"
        ]
        values = self.read(typed[name])
        del values["type"]
        return self.perform(cases[name][0], ids | values, gives, status)

    handler.__doc__ = f"`type` is one of: {', '.join(cases)}."
    bodies = PolymorphicProxySerializer(title, cast(Any, typed), resource_type_field_name="type")
    return extend_schema(request=bodies, responses={status: _with_receipt(gives)})(handler)


def verb(name: str, handler: Handler, *, method: Any = "post", detail: bool = True, **options: Any) -> Any:
    """Mount a `command` at `{id}/name/`. Assign it to the attribute of the same name."""
    handler.__name__ = name
    options = vars(handler).get("kwargs", {}) | options  # a command's schema is where `action` puts its own options
    return action(detail=detail, methods=[method], url_path=name.replace("_", "-"), **options)(handler)


def also(route: Any, method: str, name: str, handler: Handler) -> Any:
    """Mount a `command` as another method of an action's route. Assign it to the attribute `name`."""
    handler.__name__ = name
    return getattr(route.mapping, method)(handler)


def _tag(version: UUID, body: bytes) -> str:
    """The first half answers If-Match. The second also moves with whatever else the reply shows."""
    return f'"{version.hex}.{hashlib.sha256(body).hexdigest()[:16]}"'


def _require_match(header: str, record: Record) -> None:
    if header.strip() != "*" and record.version.hex not in header:
        raise Stale("This record has changed since you read it. Read it again, then repeat your change.")


@cache
def _with_receipt(gives: type[Output] | None) -> type[Output]:
    if gives is None:
        return Receipt
    return type(f"{gives.__name__.removesuffix('Output')}Receipt", (gives, Receipt), {"__doc__": gives.__doc__})
