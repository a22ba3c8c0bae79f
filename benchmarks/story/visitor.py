import json
from typing import Any

from django.conf import settings
from django.test import Client

from benchmarks.server import LOOPBACK
from core.accounts.services import issue_token
from core.users.models import User


class Visitor:
    """A user who calls the API within this process."""

    def __init__(self, user: User) -> None:
        self.user = user
        self._token = {"Authorization": f"Token {issue_token(actor=user, name='benchmark').value.key}"}
        self._client = Client(headers={"Host": LOOPBACK, **self._token})

    def credentials(self) -> dict[str, dict[str, str]]:
        """The headers that sign this user in, to the API and to the pages."""
        browser = Client()
        browser.force_login(self.user, "django.contrib.auth.backends.ModelBackend")
        session = browser.cookies[settings.SESSION_COOKIE_NAME]
        return {"api": self._token, "pages": {"Cookie": f"{session.key}={session.value}"}}

    def get(self, path: str) -> Any:
        return self._call("GET", path, {})

    def post(self, path: str, /, **body: object) -> Any:
        return self._call("POST", path, body)

    def patch(self, path: str, /, **body: object) -> Any:
        return self._call("PATCH", path, body)

    def _call(self, method: str, path: str, body: object) -> Any:
        reply: Any = self._client.generic(method, f"/api/v1/{path}", json.dumps(body), "application/json")
        if reply.status_code >= 300:
            raise LookupError(f"{method} {path} was answered with {reply.status_code}: {reply.content[:300]!r}")
        return reply.json()
