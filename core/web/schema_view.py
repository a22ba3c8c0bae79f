"""Serves the OpenAPI schema. A process of its own builds it, because that would leave 35 MB in a worker for good."""

import os
import re
import subprocess
import sys
import tempfile
import threading
from functools import cache
from pathlib import Path
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from drf_spectacular.renderers import OpenApiJsonRenderer2, OpenApiYamlRenderer
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

COMMAND_FORMATS = {"json": "openapi-json", "yaml": "openapi"}
TIMEOUT_SECONDS = 120

# Anyone may ask for the schema, so requests that come together wait for one build.
_building = threading.Lock()


@login_not_required
def docs(request: HttpRequest) -> HttpResponseBase:
    from drf_spectacular.views import SpectacularSwaggerSplitView  # which brings in the whole builder

    return SpectacularSwaggerSplitView.as_view(template_name="core/api_docs.html")(request)


class SchemaView(APIView):
    schema = None
    permission_classes = [AllowAny]
    renderer_classes = [OpenApiJsonRenderer2, OpenApiYamlRenderer]
    content_negotiation_class = DefaultContentNegotiation

    def get(self, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        renderer = request.accepted_renderer
        with _building:
            schema = _built(renderer.format)
        headers = {"Content-Disposition": f'inline; filename="Musterbook.{renderer.format}"'}
        return HttpResponse(schema, content_type=renderer.media_type, headers=headers)


@cache
def _built(kind: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "schema")
        arguments = ["spectacular", "--skip-checks", f"--format={COMMAND_FORMATS[kind]}", f"--file={file}"]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, "-P", "-m", "django", *arguments]
        subprocess.run(command, env=environment, check=True, timeout=TIMEOUT_SECONDS)
        # Most of the JSON is indentation, which the server would copy for every reply.
        return re.sub(rb"\n *", b"", file.read_bytes()) if kind == "json" else file.read_bytes()
