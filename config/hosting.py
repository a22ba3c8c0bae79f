"""What a host sets in the environment, checked so that a slip stops the start and is named."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

HOST = re.compile(r"\*|[a-z0-9.-]+|\[[a-f0-9:.]+\]")
ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://(?P<host>[^/:\[]+|\[[^/\]]+\])(:\d{1,5})?")
ON, OFF = ("1", "true", "yes", "on"), ("", "0", "false", "no", "off")
ENGINES = ("django.db.backends.postgresql", "django.db.backends.sqlite3")


class BadSetting(ImproperlyConfigured):
    pass


@dataclass(frozen=True, slots=True)
class Hosting:
    url: str
    hosts: list[str]
    proxies: int
    cors_origins: list[str]
    database: dict[str, Any] | None
    archive_megabytes: int
    open_signup: bool
    access_log: bool
    debug: bool

    @property
    def https(self) -> bool:
        return self.url.startswith("https://")


def read(environment: Mapping[str, str]) -> Hosting:
    def text(name: str) -> str:
        return environment.get(name, "").strip()

    def words(name: str) -> list[str]:
        return text(name).lower().replace(",", " ").split()

    def switch(name: str) -> bool:
        if text(name).lower() not in ON + OFF:
            raise BadSetting(f"{name} must be 1 or 0, not {text(name)!r}.")
        return text(name).lower() in ON

    url, url_hosts = _address(text("MUSTERBOOK_URL"))
    return Hosting(
        url=url,
        hosts=[*url_hosts, *map(_host, words("MUSTERBOOK_HOSTS"))],
        proxies=_proxies(text("MUSTERBOOK_PROXIES") or "0"),
        cors_origins=[_origin(each) for each in words("MUSTERBOOK_CORS_ORIGINS")],
        database=_database(text("DATABASE_URL")),
        archive_megabytes=_megabytes(text("MUSTERBOOK_ARCHIVE_MB") or "1024"),
        open_signup=switch("MUSTERBOOK_OPEN_SIGNUP"),
        access_log=switch("MUSTERBOOK_ACCESS_LOG"),
        debug=switch("MUSTERBOOK_DEBUG"),
    )


def _address(typed: str) -> tuple[str, list[str]]:
    """The public address, and the host name in it."""
    if not typed:
        return "", []
    url = typed.lower().rstrip("/")
    found = ORIGIN.fullmatch(url)
    if not (found and HOST.fullmatch(found["host"]) and urlsplit(url).scheme in ("http", "https")):
        raise BadSetting("MUSTERBOOK_URL must be an address with no path, such as https://musterbook.example.org.")
    return url, [found["host"]]


def _host(name: str) -> str:
    if not HOST.fullmatch(name):
        raise BadSetting(f"MUSTERBOOK_HOSTS takes host names with no scheme, port or path, not {name!r}.")
    return name


def _proxies(typed: str) -> int:
    if not re.fullmatch("[0-9]", typed):
        raise BadSetting(f"MUSTERBOOK_PROXIES is the number of proxies in front, from 0 to 9, not {typed!r}.")
    return int(typed)


def _megabytes(typed: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,5}", typed):
        raise BadSetting(f"MUSTERBOOK_ARCHIVE_MB is a number of megabytes, from 1 to 999999, not {typed!r}.")
    return int(typed)


def _origin(typed: str) -> str:
    origin = typed.rstrip("/")
    if origin not in ("*", "null") and not ORIGIN.fullmatch(origin):
        raise BadSetting(f"MUSTERBOOK_CORS_ORIGINS takes * or origins such as https://example.org, not {typed!r}.")
    return origin


def _database(url: str) -> dict[str, Any] | None:
    if not url:
        return None
    try:
        database = dict(dj_database_url.parse(url))
    except ValueError:
        database = {}
    if database.get("ENGINE") not in ENGINES or not database.get("NAME"):
        # The value is not repeated, as it holds a password.
        raise BadSetting(
            "DATABASE_URL must look like postgres://user:password@host:5432/name, "
            "with any of @ : / # ? % in the password percent-encoded."
        )
    return database
