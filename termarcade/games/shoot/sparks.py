"""Effects in characters: debris, floating scores and banners."""

from collections import deque
from typing import NamedTuple

from termarcade.engine.cell import cell
from termarcade.engine.colour import WHITE
from termarcade.engine.parts import MILESTONE, Event
from termarcade.engine.units import ticks
from termarcade.games.shoot.arena import HEIGHT, WIDTH, at
from termarcade.games.shoot.art import BLOOD, FAINT, FLOOR, GOLD
from termarcade.games.shoot.content import BOSS, DIRECTIONS, DRINK, GIFTS, POTION, SPECIES
from termarcade.games.shoot.waves import BOSS_WAVE

MOST_SPARKS = 400
FLASH_TICKS = 5
DEBRIS = "·*"
_GIFTS = {gift.name: gift for gift in GIFTS}


class Spark(NamedTuple):
    start: int
    end: int
    place: int
    cell: int
    over_walls: bool


class Sparks:
    def __init__(self) -> None:
        self.tick = 0
        self.live: deque[Spark] = deque(maxlen=MOST_SPARKS)
        self.struck: dict[int, int] = {}
        """Until when the mob in a place flashes."""
        self.hurt_until = 0
        self._announce("WAVE 1", GOLD)

    def advance(self) -> None:
        self.tick += 1
        while self.live and self.live[0].end <= self.tick:
            self.live.popleft()
        if self.struck:
            self.struck = {place: end for place, end in self.struck.items() if end > self.tick}

    def react(self, event: Event) -> None:
        x, y, value = int(event.x), int(event.y), int(event.value)
        if event.kind == "hit":
            self.struck[at(x, y)] = self.tick + FLASH_TICKS
        elif event.kind == "kill":
            species = SPECIES[event.text]
            self._burst(x, y, species.colour, 6 if species is BOSS else 1)
            self._float(x, y, f"+{value}", GOLD)
        elif event.kind == "hurt":
            self.hurt_until = self.tick + 2 * FLASH_TICKS
            self._float(x, y, f"-{value}", BLOOD)
        elif event.kind in ("pickup", "stolen"):
            gift = _GIFTS[event.text]
            unit = " HP" if gift is DRINK else " DMG" if gift is POTION else "s UNSEEN"
            self._float(x, y, f"+{value}{unit}", gift.colour)
        elif event.kind == "death":
            self._burst(x, y, BLOOD, 8)
            self._announce("GAME OVER", BLOOD)
        elif event.kind == "wave":
            self._announce(f"WAVE {value}{': THE LAST STAND' * (value == BOSS_WAVE)}", GOLD)
        elif event.kind == "cleared":
            self._announce(f"WAVE {value} CLEARED", DRINK.colour)
        elif event.kind == MILESTONE:
            self._announce("VICTORY! Your score is saved. Fight on, or finish.", GOLD, 7)

    def _announce(self, text: str, colour: int, seconds: float = 1.8) -> None:
        self.banner = (f"  {text}  ", colour)
        self.banner_until = self.tick + ticks(seconds)

    def _add(self, delay: int, life: int, x: int, y: int, character: str, ink: int) -> None:
        """Walls stop debris, but would make nonsense of words."""
        if 0 <= x < WIDTH and 0 <= y < HEIGHT:
            start, look = self.tick + delay, cell(character, ink, FLOOR)
            self.live.append(Spark(start, start + life, at(x, y), look, character not in DEBRIS))

    def _burst(self, x: int, y: int, colour: int, radius: int) -> None:
        self._add(0, 6, x, y, "*", WHITE)
        self._add(6, 30, x, y, "·", FAINT)
        for ring in range(1, radius + 1):
            for dx, dy in DIRECTIONS.values():
                reach = 1 if dy else 2
                self._add(
                    4 * ring, 8, x + dx * ring * reach, y + dy * ring, DEBRIS[ring > 1], colour
                )

    def _float(self, x: int, y: int, text: str, colour: int) -> None:
        for rise in (1, 2):
            for offset, character in enumerate(text, -(len(text) // 2)):
                self._add(18 * rise - 18, 18, x + offset, y - rise, character, colour)
