"""Accounts that set the scene without a browser."""

import json
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from django.conf import settings

from tests.journeys.steps import PASSWORD


class Member:
    """Has a token for the API, and a session to lend to a page."""

    def __init__(self, site, name):
        self.site, self._jar, self._headers = site, CookieJar(), {"Content-Type": "application/json"}
        self._open = build_opener(ProxyHandler({}), HTTPCookieProcessor(self._jar)).open
        credentials = {"username": name, "password": PASSWORD}
        self._headers["Authorization"] = f"Token {self.post('accounts/', **credentials)['token']}"
        self._open(f"{site}/sign-in/").close()
        form = credentials | {"csrfmiddlewaretoken": self._cookies()[settings.CSRF_COOKIE_NAME]}
        self._open(f"{site}/sign-in/", urlencode(form).encode()).close()

    def get(self, path):
        return self._call(path, None)

    def post(self, path, **body):
        return self._call(path, json.dumps(body).encode())

    def patch(self, path, **body):
        return self._call(path, json.dumps(body).encode(), "PATCH")

    def sit_at(self, page):
        page.context.add_cookies([{"url": self.site, "name": k, "value": v} for k, v in self._cookies().items()])

    def _call(self, path, body, method=None):
        with self._open(Request(f"{self.site}/api/v1/{path}", body, self._headers, method=method)) as reply:
            return json.load(reply)

    def _cookies(self):
        return {cookie.name: cookie.value for cookie in self._jar}
