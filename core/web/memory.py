"""What keeps a worker small: caches that are bounded by size, and giving back what a large request leaves."""

import ctypes
import gc
import sys
import threading
import time
from collections.abc import Iterable
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from django.template import Engine
from django.template.loaders import cached

from core.recent import Recent

CACHE_BYTES = 3_000_000
LONG_SECONDS = 0.05
# Time for the server to send a reply and let go of it.
SENDING_SECONDS = 0.1
# About 5 MB. Less is not worth a full collection.
LITTER_BLOCKS = 60_000


class SizedCache(LocMemCache):
    """Django's counts its entries, and one page of a party can be a hundred times the size of a sheet."""

    def _set(self: Any, key: str, value: bytes, timeout: Any = None) -> None:
        cast(Any, LocMemCache)._set(self, key, value, timeout)
        used = sum(map(len, self._cache.values()))
        while used > CACHE_BYTES:
            oldest, dropped = self._cache.popitem()
            del self._expire_info[oldest]
            used -= len(dropped)


class RecentTemplates(cached.Loader):
    """Django's keeps every template for good, at 25 times the size of its source. An evening needs few of them."""

    def __init__(self, engine: Engine, loaders: Any) -> None:
        super().__init__(engine, loaders)
        # A template that was not found is kept as an exception, which has no source.
        self.get_template_cache: Any = Recent(settings.TEMPLATE_ROOM, lambda kept: len(getattr(kept, "source", " ")))


class Tidied:
    """Clears up after a long request, once its reply has gone.

    Records and serializers refer to each other, so only the collector frees them. Those that outlive two collections,
    as a long request's do, wait for a full one, which is rare. glibc then keeps what was freed unless it is asked.
    """

    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._due = threading.Lock()
        self._blocks = sys.getallocatedblocks()
        self._trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start = time.monotonic()
        response = self._application(environ, start_response)
        if time.monotonic() - start > LONG_SECONDS and self._due.acquire(blocking=False):
            threading.Timer(SENDING_SECONDS, self._tidy).start()
        return response

    def _tidy(self) -> None:
        self._due.release()
        if sys.getallocatedblocks() > self._blocks + LITTER_BLOCKS:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        if self._trim:
            self._trim(0)
