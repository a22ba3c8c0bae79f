import gc
import time
import weakref

from django.template import Engine

from core.recent import Recent
from core.web import memory


def test_the_longest_unused_go_first_and_the_newest_always_stays():
    recent = Recent(6, len)
    recent["a"], recent["b"], recent["a"] = "aaa", "bbb", "aa"
    assert recent.get("b") == "bbb"
    recent["c"] = "cc"
    assert [recent.get(key) for key in "abc"] == [None, "bbb", "cc"]
    recent["d"] = "d" * 9
    assert [recent.get(key) for key in "bcd"] == [None, None, "d" * 9]


def test_replies_are_bounded_by_their_size():
    cache, third = memory.SizedCache("sized", {}), bytes(memory.CACHE_BYTES // 3)
    for key in "abc":
        cache.set(key, third)
    assert [key in cache for key in "abc"] == [False, True, True]
    assert len(cache.get_or_set("huge", third * 4)) == 4 * len(third)
    assert "huge" not in cache


def test_a_template_is_compiled_again_once_others_have_taken_its_room(settings):
    settings.TEMPLATE_ROOM = 5
    sources = [("django.template.loaders.locmem.Loader", {"one": "one", "two": "two"})]
    engine = Engine(loaders=[("core.web.memory.RecentTemplates", sources)])
    first = engine.get_template("one")
    assert engine.get_template("one") is first
    engine.get_template("two")
    assert engine.get_template("one") is not first


def test_what_a_long_request_leaves_is_collected(monkeypatch):
    class Ring:
        def __init__(self):
            self.itself, self.parts = self, [object() for _ in range(2 * memory.LITTER_BLOCKS)]

    left = []
    monkeypatch.setattr(memory, "LONG_SECONDS", -1)
    monkeypatch.setattr(memory, "SENDING_SECONDS", 0)
    gc.freeze()  # as a worker does, so that collecting is quick
    gc.disable()
    try:
        memory.Tidied(lambda *request: left.append(weakref.ref(Ring())))({}, None)
        deadline = time.monotonic() + 5
        while left[0]() and time.monotonic() < deadline:
            time.sleep(0.01)
    finally:
        gc.enable()
    assert left[0]() is None
