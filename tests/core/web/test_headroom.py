import pytest

from core.web.headroom import Headroom

resource = pytest.importorskip("resource")

TURNS = 2_000


def descend(depth):
    return descend(depth - 1) if depth else None


def test_deep_calls_in_a_loop_do_not_ask_the_system_for_memory_on_every_turn():
    def view(request):
        before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
        for _ in range(TURNS):
            descend(400)
        return resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before

    assert Headroom(view)(None) < TURNS / 2
