"""What the OpenAPI schema says of every route."""

from typing import Any

from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter

from core.web.rest import TokenAuthentication

# drf-standardized-errors can list each route's fields and codes, but it knows nothing of what services refuse.
ERRORS = {
    "type": "object",
    "required": ["type", "errors"],
    "properties": {
        "type": {"type": "string", "enum": ["validation_error", "client_error", "server_error"]},
        "errors": {
            "type": "array",
            "items": {
                "type": "object",
                "required": ["code", "detail", "attr"],
                "properties": {
                    "code": {"type": "string"},
                    "detail": {"type": "string", "description": "The cause, in words for the user."},
                    "attr": {"type": "string", "nullable": True, "description": "The field, as a dotted path."},
                },
            },
        },
    },
}
FAILURES = {
    "4XX": "Refused, and nothing was changed.",
    "5XX": "The server failed, or with 503 is unavailable for now: try again after `Retry-After` seconds.",
}


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "apiKey", "in": "header", "name": "Authorization", "description": "Token <key>"}


class Generator(SchemaGenerator):
    def get_schema(self, request: Any = None, public: bool = False) -> Any:
        # The command would parse each class's file for its line number, for warnings, and that is most of its time.
        GENERATOR_STATS._trace_lineno = False
        return super().get_schema(request, public)  # type: ignore[no-untyped-call]


class Schema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        headers = {"If-None-Match": "An ETag read earlier. Answers 304 if nothing has changed."}
        if self.method != "GET":
            headers = {"Idempotency-Key": "Any unique text. Sending it again returns the first reply."}
        if self.method in ("PATCH", "DELETE"):
            headers["If-Match"] = "An ETag read earlier. Answers 412 if the record has changed since."
        return [OpenApiParameter(name, str, "header", description=text) for name, text in headers.items()]


def add_shared_replies(result: dict[str, Any], **context: object) -> dict[str, Any]:
    result["components"]["schemas"]["Errors"] = ERRORS
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Errors"}}}
    for operations in result["paths"].values():
        for method, operation in operations.items():
            if method == "get":
                operation["responses"]["304"] = {"description": "Nothing has changed since that ETag."}
            for statuses, description in FAILURES.items():
                operation["responses"][statuses] = {"description": description, "content": content}
    return result
