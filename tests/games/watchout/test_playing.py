"""Whole games, by the bot and by players as slow and as limited as people at real terminals."""

import math
from random import Random

import pytest

from benchmarks.scenes.watchout import busiest
from termarcade.engine.controls import IDLE, Input
from termarcade.engine.units import DT, ticks
from termarcade.games.watchout import GAME
from termarcade.games.watchout.cannon import AIM_STEP, FIREBALL_SPEED, PIVOT
from termarcade.games.watchout.rules import Phase
from termarcade.terminal.keypad import Keypad
from termarcade.terminal.reports import Action
from tests.games.watchout.staging import new_match, staged
from tests.watching import Viewer

SILENCE, REPEAT = ticks(0.66), ticks(0.04)


class Player:
    def __init__(self, match):
        self.match, self.world = match, match.world
        self.chance = Random(match.seed)

    def wait(self, seconds):
        for _ in range(ticks(seconds)):
            self.match.step()

    def win(self):
        world = self.world
        while not world.over:
            if world.choosing:
                self.bank()
            elif world.phase is Phase.PLAY and world.droppings and not world.cannon.fireball:
                self.shoot(max(world.droppings, key=lambda dropping: dropping.y))
            self.wait(0.1)
        return world.results()[0].details

    def wait_for_the_fireball(self, dropping):
        flight = math.dist(PIVOT, (dropping.x, dropping.y)) / FIREBALL_SPEED
        self.wait(max(0.17, self.chance.gauss(flight, 0.05)))


class Mouse(Player):
    """It can only click the cells of the smallest window."""

    def __init__(self, match):
        super().__init__(match)
        self.viewer = Viewer(match, 80, 24)
        self.clicks = []
        match.seats[0] = lambda: self.clicks.pop() if self.clicks else IDLE

    def click(self, column, row):
        if control := self.viewer.draw().button_at(column, row):
            self.clicks.append(Input(pressed={control}))
        else:
            pointer = self.viewer.painter.locate(column, row)
            self.clicks.append(Input(pressed={"fire"}, pointer=pointer))

    def shoot(self, dropping):
        self.wait(0.3)
        x, y = (self.chance.gauss(at, 2) * 5 / 7 for at in (dropping.x, dropping.y))
        cell = min(64, int(x)), int(y / 2)
        self.click(*cell)
        self.wait_for_the_fireball(dropping)
        if self.world.cannon.fireball:
            self.click(*cell)

    def bank(self):
        lines = self.viewer.draw().lines()
        self.click(*next((s.find("Bank"), row) for row, s in enumerate(lines) if "Bank" in s))


class Keyboard(Player):
    """Without releases, the last key pressed repeats after a silence, as in xterm."""

    def __init__(self, match, releases):
        super().__init__(match)
        bindings = {key: [(0, c)] for c in GAME.controls for key in c.keys[0].split()}
        self.keypad = Keypad(bindings, [0], now=lambda: match.ticks * DT)
        self.releases = releases
        match.seats[0] = self.keypad.hands[0]

    def hold(self, key, seconds=0.08):
        for tick in range(ticks(seconds)):
            if tick == 0 or (not self.releases and tick >= SILENCE and tick % REPEAT == 0):
                self.keypad.strike(key, Action.PRESS, self.releases)
            self.match.step()
        if self.releases:
            self.keypad.strike(key, Action.RELEASE, True)

    def shoot(self, dropping):
        self.wait(0.1)
        self.hold("up", 0.15)
        self.hold("space", DT)
        self.wait_for_the_fireball(dropping)
        if self.world.cannon.fireball:
            self.hold("space")

    def bank(self):
        self.hold("b")


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(
    "player",
    [Mouse, lambda match: Keyboard(match, True), lambda match: Keyboard(match, False)],
    ids=["mouse", "kitty", "xterm"],
)
def test_the_game_can_be_won_by_mouse_alone_and_by_keyboard_alone(player, seed):
    details = player(new_match(seed)).win()
    assert (details["Level"], details["Ending"]) == (3, "Banked")


def test_without_releases_a_held_key_is_one_step_then_a_sweep_that_ends_with_the_repeats():
    player = Keyboard(staged(), releases=False)
    cannon = player.world.cannon
    player.hold("left", 0.6)
    assert cannon.angle == pytest.approx(math.pi / 2 + AIM_STEP)
    player.hold("right", 1.2)
    player.wait(0.15)
    stopped = cannon.angle
    player.wait(1)
    assert 0 < cannon.angle == stopped < math.pi / 4


def test_clicks_hammered_on_the_place_of_a_choice_do_not_make_it():
    player = Mouse(staged(3, Phase.CLOSING))
    for column in [16, 48] * 15:
        player.click(column, 17)
        player.wait(0.4)
    assert (player.world.phase, player.world.over) == (Phase.CHOICE, False)
    player.wait(1)
    player.click(48, 17)
    player.wait(DT)
    assert player.world.level.number == 4


def test_the_bot_ends_its_games_and_banks_most_of_them():
    scores = []
    for seed in range(6):
        match = new_match(seed)
        match.run(ticks(300))
        assert match.world.over
        scores.append(match.world.results()[0].score)
    assert sum(score >= 500 for score in scores) >= 4


def test_the_busiest_scene_stays_busy():
    match = busiest(1)
    for _ in range(600):
        match.step()
        assert match.world.phase is Phase.PLAY
        assert len(match.world.flock.birds) >= 5
