from threading import Event, Thread

import pytest

from core.web import traffic


class Clock:
    def __init__(self):
        self.now = 0.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def wait_after(monkeypatch):
    """How long a request of long work sleeps after so many seconds of it."""
    monkeypatch.setattr(traffic, "time", clock := Clock())

    def view(seconds):
        work = traffic.LongWork()
        clock.sleep(seconds)
        work.give_way()
        return clock.now - seconds

    return traffic.Traffic(view)


def test_long_work_does_not_wait_when_it_is_alone(wait_after):
    assert wait_after(0.01) == 0


def test_long_work_waits_for_another_request_but_not_for_ever(wait_after):
    arrived, done = Event(), Event()
    other = Thread(target=traffic.Traffic(lambda request: (arrived.set(), done.wait())), args=[None])
    other.start()
    arrived.wait()
    waited = wait_after(0.01)
    done.set()
    other.join()
    assert waited == pytest.approx(0.04, abs=0.0011)
