import numpy as np
import pytest

from termarcade.engine.effects import MOST_EFFECTS, Effects
from termarcade.engine.parts import Scene
from termarcade.engine.pixels import Pixels

STARTS = {
    "debris": lambda effects: effects.debris(20, 20, 10, seconds=0.5),
    "blast": lambda effects: effects.blast(20, 20, 10, seconds=0.5),
    "caption": lambda effects: effects.caption(20, 20, "+5", 1, seconds=0.5),
    "flash": lambda effects: effects.flash(seconds=0.5),
    "shake": lambda effects: effects.shake(seconds=0.5),
    "banner": lambda effects: effects.announce("go", 1, seconds=0.5),
    "long banner": lambda effects: effects.announce("too wide for pixels", 1, seconds=0.5),
}


def drawn(effects, **scene):
    pixels = Pixels(np.eye(40, dtype=np.uint64))
    effects.draw(pixels, Scene(**scene))
    return pixels.colours.tobytes(), pixels.labels


NOTHING = drawn(Effects())


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_an_effect_shows_for_its_time_and_is_the_same_when_frames_are_skipped(start):
    smooth, skipping = Effects(), Effects()
    start(smooth)
    start(skipping)
    for tick in range(32):
        assert (drawn(smooth) != NOTHING) == (tick < 30)
        if tick % 9 == 8:
            assert drawn(skipping) == drawn(smooth)
        smooth.advance()
        skipping.advance()


@pytest.mark.parametrize("scene", ["reduced_motion", "calm"])
def test_reduced_motion_and_a_slow_link_have_no_flashes_or_shakes(scene):
    effects = Effects()
    effects.flash()
    effects.shake()
    assert drawn(effects, **{scene: True}) == NOTHING


def test_only_the_newest_effects_are_kept():
    effects = Effects()
    for number in range(1000):
        effects.caption(0, 0, str(number), 1)
    _, labels = drawn(effects)
    assert (len(labels), labels[-1].text) == (MOST_EFFECTS, "999")
