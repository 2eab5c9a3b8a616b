"""Keyboard layouts. Controls are bound to places, which are named as on a US keyboard.

The kitty protocol reports a key's place. Other terminals send its character, and the player's
layout leads back from that to the place.
"""

from termarcade.engine.controls import key_label
from termarcade.terminal.reports import Stroke

_US = "qwertyuiop[]asdfghjkl;'zxcvbnm,./-=1234567890"
_CYRILLIC = "йцукенгшщзхъфывапролджэячсмитьбю"
LAYOUTS = {
    # The characters of those places, and then with Shift.
    "qwerty": (_US, 'qwertyuiop{}asdfghjkl:"zxcvbnm<>?_+!@#$%^&*()'),
    "azerty": (
        "azertyuiop^$qsdfghjklmùwxcvbn,;:!)=&é\"'(-è_çà",
        "azertyuiop¨£qsdfghjklm%wxcvbn?./§°+1234567890",
    ),
    "dvorak": (
        "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz[]1234567890",
        '"<>pyfgcrl?+aoeuidhtns_:qjkxbmwvz{}!@#$%^&*()',
    ),
}


class Layout:
    def __init__(self, name: str = "qwerty") -> None:
        plain, shifted = LAYOUTS[name]
        self._characters = dict(zip(_US, plain, strict=True))
        self._places = {
            character: place
            for row in (_CYRILLIC, shifted, plain)
            for character, place in zip(row, _US, strict=False)
        }

    def place(self, stroke: Stroke) -> str:
        return stroke.key if stroke.by_position else self._places.get(stroke.key, stroke.key)

    def label(self, place: str) -> str:
        """What is printed on the key."""
        return key_label(self._characters.get(place, place))
