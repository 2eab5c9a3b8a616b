"""Turns key strokes into each seat's controls, whether or not the terminal reports releases.

Without releases, a held key is one press, up to 660 ms of silence and then repeats, and only
the last key pressed repeats. `Kind` says what each control makes of that.
"""

import math
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from termarcade.engine.controls import IDLE, Control, Input, Kind
from termarcade.engine.parts import Point
from termarcade.terminal.reports import Action

REPEAT_GAP = 0.1
"""Seconds within which the same key again is a repeat. Keyboards repeat every 30 to 90 ms."""
HOLD = 0.12
"""Seconds for which one repeat holds a control."""


@dataclass
class Hands:
    """What one seat is doing. Calling it reads a tick's input."""

    now: Callable[[], float]
    down: dict[str, str] = field(default_factory=dict)
    """The control of each key that is known to be down."""
    until: dict[Control, float] = field(default_factory=dict)
    """Controls that are presumed held, and when that lapses."""
    pressed: set[str] = field(default_factory=set)
    pointer: Point | None = None

    def __call__(self) -> Input:
        if not (self.down or self.until or self.pressed or self.pointer):
            return IDLE
        held = set(self.down.values())
        if self.until:
            self.lapse()
            held.update(control.name for control in self.until)
        reading = Input(held, self.pressed, self.pointer)
        self.pressed, self.pointer = set(), None
        return reading

    def lapse(self) -> None:
        now = self.now()
        if self.until and min(self.until.values()) <= now:
            self.until = {control: end for control, end in self.until.items() if end > now}

    def drop_group(self, group: str) -> list[str]:
        """Let go of a group's presumed holds, and name them."""
        dropped = [control.name for control in self.until if control.group == group]
        self.until = {c: end for c, end in self.until.items() if c.group != group}
        return dropped


class Keypad:
    def __init__(
        self,
        bindings: Mapping[str, Iterable[tuple[int, Control]]],
        seats: Iterable[int],
        latch_walking: bool = False,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.hands = {seat: Hands(now) for seat in seats}
        self._bindings = bindings
        self._latching = {Kind.LATCH, Kind.WALK} if latch_walking else {Kind.LATCH}
        self._now = now
        self._last = ("", -math.inf)

    def latches(self, control: Control) -> bool:
        return control.kind in self._latching

    def strike(self, key: str, action: Action, releases: bool) -> bool:
        """Take a stroke, and say whether it newly pressed a control."""
        bound = self._bindings.get(key, ())
        if releases:
            return sum(self._known(self.hands[s], key, c, action) for s, c in bound) > 0
        last_key, last_time = self._last
        self._last = (key, self._now())
        repeat = key == last_key and self._now() - last_time < REPEAT_GAP
        if bound and key != last_key:
            self._carry_on_walking()
        return sum(self._guess(self.hands[s], key, c, repeat) for s, c in bound) > 0

    def clear(self) -> None:
        for hands in self.hands.values():
            hands.down.clear()
            hands.until.clear()
            hands.pressed.clear()

    def _known(self, hands: Hands, key: str, control: Control, action: Action) -> bool:
        hands.drop_group(control.group)
        if action is Action.RELEASE:
            hands.down.pop(key, None)
            return False
        hands.down[key] = control.name
        if action is Action.PRESS:
            hands.pressed.add(control.name)
        return action is Action.PRESS

    def _guess(self, hands: Hands, key: str, control: Control, repeat: bool) -> bool:
        hands.down.pop(key, None)
        if control.kind is not Kind.TAP:
            was_held = hands.drop_group(control.group)
            if self.latches(control):
                if control.opposite in was_held:
                    return True
                hands.until[control] = math.inf
                if control.name in was_held:
                    return False
            elif repeat:
                hands.until[control] = self._now() + HOLD
                return False
        hands.pressed.add(control.name)
        return True

    def _carry_on_walking(self) -> None:
        """Another key has silenced a walk's repeats, though the finger is surely still down."""
        for hands in self.hands.values():
            hands.lapse()
            for control in hands.until:
                if control.kind is Kind.WALK:
                    hands.until[control] = math.inf
