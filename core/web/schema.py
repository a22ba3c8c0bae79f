"""What the OpenAPI schema says of every route."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import OpenApiParameter
from drf_standardized_errors.openapi import AutoSchema

from core.web.rest import TokenAuthentication


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "apiKey", "in": "header", "name": "Authorization", "description": "Token <key>"}


class Schema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        headers = {"If-None-Match": "An ETag read earlier. Answers 304 if nothing has changed."}
        if self.method != "GET":
            headers = {"Idempotency-Key": "Any unique text. Sending it again returns the first reply."}
        if self.method in ("PATCH", "DELETE"):
            headers["If-Match"] = "An ETag read earlier. Answers 412 if the record has changed since."
        return [OpenApiParameter(name, str, "header", description=text) for name, text in headers.items()]
