"""Held keys, with the silence that a plain terminal leaves before a key repeats."""

import pytest

from termarcade.engine.controls import Control, Kind
from termarcade.terminal.keymap import Keymap
from termarcade.terminal.keypad import Keypad
from termarcade.terminal.layouts import Layout
from termarcade.terminal.reports import Action, Stroke

SILENCE, REPEAT = 0.66, 0.04
CONTROLS = (
    Control("up", "Up", Kind.WALK, ("w", "up"), "move", "down"),
    Control("down", "Down", Kind.WALK, ("s", "down"), "move", "up"),
    Control("right", "Right", Kind.WALK, ("d", "right"), "move", "left"),
    Control("left", "Left", Kind.WALK, ("a", "left"), "move", "right"),
    Control("fire-up", "Fire up", Kind.LATCH, ("i", "numpad8"), "fire"),
    Control("fire-down", "Fire down", Kind.LATCH, ("k", "2"), "fire"),
    Control("ahead", "Ahead", Kind.LATCH, ("t", "y"), "drive", "back"),
    Control("back", "Back", Kind.LATCH, ("g", "h"), "drive", "ahead"),
    Control("turn", "Turn", Kind.STEP, ("r", "f"), "turn"),
    Control("nova", "Nova", Kind.TAP, ("space", "enter"), "nova"),
)


def keymap(*seats):
    return Keymap(CONTROLS, seats, lambda key_set, control: control.keys[key_set].split())


class Player:
    def __init__(self, seats=(0,), **options):
        self.now = 0
        self.keypad = Keypad(keymap(*seats).bindings, seats, now=lambda: self.now, **options)

    def tap(self, key, action=Action.PRESS, releases=False):
        return self.keypad.strike(key, action, releases)

    def hold(self, key):
        self.tap(key)
        self.read(after=SILENCE)
        for _ in range(5):
            self.tap(key)
            self.read(after=REPEAT)

    def read(self, after=0, seat=0):
        self.now += after
        held, pressed, _ = self.keypad.hands[seat]()
        return set(held), set(pressed)


@pytest.fixture
def player():
    return Player()


def test_one_key_event_is_one_step(player):
    assert player.tap("d")
    assert player.read() == (set(), {"right"})
    assert player.read(after=SILENCE) == (set(), set())


def test_repeats_make_a_hold_that_ends_soon_after_they_stop(player):
    player.hold("d")
    assert player.read() == ({"right"}, set())
    assert player.read(after=0.15) == (set(), set())


@pytest.mark.parametrize(("key", "way"), [("w", "up"), ("a", "left")])
def test_turning_a_corner_or_reversing_ends_the_hold_at_once(player, key, way):
    player.hold("d")
    player.tap(key)
    assert player.read() == (set(), {way})
    assert player.read(after=SILENCE) == (set(), set())


def test_firing_on_the_move_carries_the_walk_on_until_the_next_movement_key(player):
    player.hold("d")
    player.tap("i")
    assert player.read(after=SILENCE * 3)[0] == {"right", "fire-up"}
    player.tap("s")
    assert player.read() == ({"fire-up"}, {"down"})


def test_firing_after_a_walk_has_stopped_does_not_restart_it(player):
    player.hold("d")
    player.now += 0.3
    player.tap("i")
    assert player.read()[0] == {"fire-up"}


def test_a_turn_that_firing_cuts_off_stops(player):
    player.hold("r")
    player.tap("space")
    assert player.read(after=0.2) == (set(), {"nova"})


def test_a_latch_starts_at_once_survives_its_repeats_and_yields_to_another_direction(player):
    player.tap("i")
    assert player.read()[0] == {"fire-up"}
    player.hold("i")
    assert player.read(after=10)[0] == {"fire-up"}
    player.tap("k")
    assert player.read()[0] == {"fire-down"}


def test_the_opposite_key_stops_a_throttle(player):
    player.tap("t")
    player.read(after=1)
    player.tap("g")
    assert player.read(after=1) == (set(), set())


def test_a_preference_makes_walking_latch():
    player = Player(latch_walking=True)
    player.tap("d")
    assert player.read(after=5)[0] == {"right"}
    player.tap("a")
    assert player.read()[0] == set()


def test_with_releases_any_keys_are_held_together_until_let_go(player):
    for key in "wdi":
        player.tap(key, releases=True)
    player.read()
    player.tap("d", Action.RELEASE, releases=True)
    assert player.read(after=9) == ({"up", "fire-up"}, set())


def test_a_press_and_release_inside_one_tick_counts(player):
    player.tap("d", releases=True)
    player.tap("d", Action.RELEASE, releases=True)
    assert player.read() == (set(), {"right"})


def test_the_first_release_ever_seen_ends_the_latch_that_its_press_began(player):
    player.tap("i")
    player.tap("i", Action.RELEASE, releases=True)
    assert player.read()[0] == set()


def test_two_people_drive_and_fire_on_one_plain_keyboard():
    pair = Player(seats=(0, 1))
    for key in ("t", "y", "i", "8"):
        pair.tap(key)
    assert pair.read(after=2)[0] == pair.read(seat=1)[0] == {"ahead", "fire-up"}


def test_arrows_also_move_unless_another_seat_has_them():
    assert [seat for seat, _ in keymap(0).bindings["up"]] == [0]
    assert [seat for seat, _ in keymap(0, 1).bindings["up"]] == [1]


def test_a_shared_key_and_one_that_cannot_be_sent_are_named():
    clashing = Keymap(
        CONTROLS[:2], (0, 1), lambda key_set, control: ["numpad1"] if key_set else [control.name]
    )
    assert list(clashing.troubles(releases=True)) == [
        "Num1 is both player 2's up and player 2's down."
    ]
    assert "cannot send Num1" in list(clashing.troubles(releases=False))[-1]


@pytest.mark.parametrize(
    ("layout", "typed", "places"),
    [("qwerty", "wц>", "ww."), ("azerty", "zqsd:", "wasd."), ("dvorak", ",aoechtn", "wasdijkl")],
)
def test_a_layout_keeps_controls_under_the_same_fingers(layout, typed, places):
    assert "".join(Layout(layout).place(Stroke(key)) for key in typed) == places
    assert Layout(layout).place(Stroke("w", by_position=True)) == "w"
