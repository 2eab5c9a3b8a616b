"""Which key works which control, for the people at one keyboard."""

from collections.abc import Callable, Container, Iterator, Sequence

from termarcade.engine.controls import KITTY_KEYS, Control, key_label

KeysOf = Callable[[int, Control], Sequence[str]]
"""The keys of a control in one of the game's key sets."""


class Keymap:
    """Each seat has its own key set. The sets that nobody has go to the first seat.

    Someone alone is shown the first set wherever they sit, unless theirs is `named` in a file.
    """

    def __init__(
        self,
        controls: Sequence[Control],
        seats: Sequence[int],
        keys_of: KeysOf,
        named: Container[int] = (),
    ) -> None:
        self.bindings: dict[str, list[tuple[int, Control]]] = {}
        self.first: dict[tuple[int, Control], str] = {}
        """The key to name for a seat's control."""
        sets = range(len(controls[0].keys))
        owners = {seat if len(seats) > 1 or seat in named else 0: seat for seat in seats}
        for key_set, seat in owners.items():
            for control in controls:
                for key in keys_of(key_set, control):
                    self.bindings.setdefault(key, []).append((seat, control))
                    self.first.setdefault((seat, control), key)
        self._own = dict(self.bindings)
        for key_set in sets if seats else ():
            for control in controls:
                for key in keys_of(key_set, control):
                    self.bindings.setdefault(key, [(seats[0], control)])
        # Most terminals send the same for a digit and for its twin on the numpad.
        for digit in "0123456789":
            for key, twin in ((digit, f"numpad{digit}"), (f"numpad{digit}", digit)):
                if key in self.bindings:
                    self.bindings.setdefault(twin, self.bindings[key])

    def troubles(self, releases: bool) -> Iterator[str]:
        for key, users in self._own.items():
            if len(users) > 1:
                uses = " and ".join(f"player {seat + 1}'s {c.label.lower()}" for seat, c in users)
                yield f"{key_label(key)} is both {uses}."
        if not releases and (lost := [key for key in self._own if key in KITTY_KEYS]):
            yield (
                f"This terminal cannot send {', '.join(map(key_label, lost))}. "
                "Numpad keys work as digits, with Num Lock on."
            )
