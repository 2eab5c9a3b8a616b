"""The pacer against a model of a link, on a clock of its own."""

import re
from collections import deque

import pytest

from termarcade.terminal.pacer import Pacer
from termarcade.terminal.reports import CursorAt

TICK = 1 / 60


class Link:
    def __init__(self, speed, round_trip):
        self.speed, self.round_trip = speed, round_trip
        self.now = self.free = 0.0
        self.pacer = Pacer(lambda: self.now)
        self.answers = deque()
        self.probe()

    def probe(self):
        row, column = map(int, re.findall(rb"\d+", self.pacer.probe())[:2])
        self.answers.append((max(self.free, self.now) + self.round_trip, CursorAt(row, column)))

    def play(self, seconds, size):
        """Offer a frame each tick. Returns how late each that was sent is shown."""
        lags = []
        for _ in range(round(seconds / TICK)):
            end = self.now + TICK
            while self.answers and self.answers[0][0] <= end:
                self.now, answer = self.answers.popleft()
                self.pacer.answered(answer)
            self.now = end
            if not self.pacer.full:
                self.free = max(self.free, self.now) + size / self.speed
                lags.append(self.free + self.round_trip / 2 - self.now)
                if self.pacer.count(size):
                    self.probe()
            elif not self.answers:
                self.probe()
        return lags


@pytest.mark.parametrize("size", [600, 1000, 2000])
def test_a_slow_link_is_kept_busy_and_never_far_behind(size):
    link = Link(32_000, 0.1)
    link.play(TICK, 10_000)
    link.play(1, 100)
    lags = link.play(20, size)
    assert max(lags) < 0.25
    assert len(lags) * size / 20 > 0.8 * 32_000
    assert link.pacer.slow


@pytest.mark.parametrize("round_trip", [0.001, 0.1, 0.3])
def test_a_fast_link_loses_no_frame_however_long_it_is(round_trip):
    link = Link(10e6, round_trip)
    link.play(1, 2000)
    assert len(link.play(5, 2000)) == 300
    assert not link.pacer.slow


def test_a_link_that_recovers_is_noticed_even_by_a_game_that_has_calmed_down():
    link = Link(16_000, 0.1)
    link.play(10, 1000)
    assert link.pacer.slow
    link.speed = 10e6
    link.play(5, 700)
    assert not link.pacer.slow


def test_one_hiccup_does_not_calm_the_game():
    link = Link(10e6, 0.05)
    link.play(2, 1000)
    link.free = link.now + 0.3
    for _ in range(120):
        link.play(TICK, 1000)
        assert not link.pacer.slow


def test_a_terminal_that_never_answers_is_never_held_back():
    pacer = Pacer()
    pacer.probe()
    pacer.count(10**9)
    assert not pacer.full and not pacer.silence


def test_a_terminal_that_stops_answering_is_sent_no_more_and_counts_as_silent():
    link = Link(10e6, 0.1)
    link.play(1, 1000)
    link.round_trip = 1000
    link.play(3, 1000)
    assert link.pacer.full and link.pacer.silence > 2


def test_a_lost_a_wrong_or_an_unasked_answer_does_no_harm():
    link = Link(32_000, 0.1)
    link.play(2, 1000)
    link.answers.popleft()
    link.answers[0] = (link.answers[0][0], CursorAt(1, 999))
    assert link.play(2, 1000) and link.play(1, 1000)
    fresh = Pacer()
    fresh.answered(CursorAt(1, 1))
    assert not fresh.answers
