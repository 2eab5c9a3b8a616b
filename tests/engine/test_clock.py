import asyncio
import selectors

import pytest

from termarcade.engine.clock import MOST_AHEAD, MOST_BEHIND, Clock
from termarcade.engine.units import DT


class Timeless(selectors.SelectSelector):
    """Lets a real event loop run on a clock that jumps instead of waiting."""

    now = 1000.004

    def select(self, timeout=None):
        self.now += timeout or 0
        return []


class Bench:
    def __init__(self):
        self.time = Timeless()
        self.loop = asyncio.SelectorEventLoop(self.time)
        self.loop.time = lambda: self.time.now
        self.log = []
        self.at_tick = lambda: None
        self.clock = self.loop.run_until_complete(self._start())

    async def _start(self):
        clock = Clock(self._tick, lambda: self.log.append("frame"))
        clock.start()
        return clock

    def _tick(self):
        assert len(self.log) < 10_000, "the clock is running away"
        self.log.append("tick")
        self.at_tick()

    def run(self, seconds):
        self.loop.run_until_complete(asyncio.sleep(seconds))
        return self.log.count("tick")


@pytest.fixture
def bench():
    made = Bench()
    yield made
    made.loop.close()


def test_it_ticks_sixty_times_a_second_with_a_frame_after_each(bench):
    bench.clock.start()
    bench.run(10)
    assert bench.log == ["tick", "frame"] * 600


def test_presses_run_ticks_early_but_never_raise_the_rate(bench):
    assert [bench.clock.hurry() for _ in range(4)] == [True, True, False, False]
    for _ in range(1000):
        bench.clock.hurry()
        bench.run(0.005)
    assert 300 <= bench.log.count("tick") <= 300 + MOST_AHEAD
    assert bench.run(1) == 360


def test_after_a_stall_it_makes_up_only_a_few_ticks_in_one_frame(bench):
    bench.time.now += 5
    bench.run(DT / 10)
    assert MOST_BEHIND <= bench.log.index("frame") <= MOST_BEHIND + 1


def test_a_stopped_clock_owes_nothing(bench):
    bench.clock.stop()
    assert (bench.clock.hurry(), bench.run(5)) == (False, 0)
    bench.clock.start()
    assert bench.run(1) == 60


def test_a_tick_may_stop_the_clock(bench):
    bench.at_tick = bench.clock.stop
    bench.time.now += 1
    assert bench.run(1) == 1


def test_a_tick_may_restart_the_clock(bench):
    bench.at_tick = lambda: (bench.clock.stop(), bench.clock.start())
    bench.run(1)
    bench.at_tick, before = lambda: None, bench.log.count("tick")
    assert bench.run(1) - before == 60
    assert bench.log.count("frame") == bench.log.count("tick")
