"""The moving parts of a game: its world, its painter, its bot and its sounds."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

from termarcade.engine.controls import Input
from termarcade.engine.sound import Sound, Tune

if TYPE_CHECKING:
    from termarcade.engine.canvas import Canvas

Point = tuple[float, float]

MILESTONE = "milestone"
"""The kind of event that saves the results at once. Play may go on, and raise the same entries."""


class Event(NamedTuple):
    """Something that happened in a tick. Effects, sounds and announcements hang on its kind."""

    kind: str
    x: float = 0
    y: float = 0
    value: float = 0
    seat: int | None = None
    text: str = ""


@dataclass(frozen=True)
class Result:
    """One entry for a board. Higher is better, by score and then by each tiebreak."""

    score: float
    details: Mapping[str, str | int] = field(default_factory=dict)
    """A value for each of the game's columns."""
    tiebreak: tuple[float, ...] = ()
    seats: tuple[int, ...] = (0,)
    """Whose result it is."""
    headline: str = "GAME OVER"


class World(Protocol):
    """A game's rules and state. It reads no clock, file or terminal."""

    @property
    def over(self) -> bool: ...

    def step(self, inputs: Sequence[Input]) -> list[Event]:
        """Advance one tick, given each seat's controls. Not called once the game is over."""

    def results(self) -> list[Result]:
        """How things stand, at any moment of the game."""


@dataclass
class Scene:
    """What a painter is told about its viewer."""

    names: Sequence[str] = ("Player 1", "Player 2", "Player 3", "Player 4")
    """Of each seat, at most 16 cells wide."""
    top: Sequence[tuple[str, float]] = ()
    """The names and scores at the top of this board."""
    keys: Mapping[tuple[int, str], str] = field(default_factory=dict)
    """The label of the key for a (seat, control), for the seats that this viewer plays."""
    paused: bool = False
    reduced_motion: bool = False
    """No flashes and no shakes."""
    plain: bool = False
    """Sixteen colours or none: leave backdrops black. In monochrome only bright pixels show."""
    calm: bool = False
    """The link is slow: keep backgrounds still, and spend bytes only on what matters."""


class Painter(ABC):
    """Draws one view of a world, and never changes it."""

    @abstractmethod
    def note(self, events: Sequence[Event]) -> None:
        """Called every tick, drawn or not, and for a moment after the game is over."""

    @abstractmethod
    def draw(self, canvas: Canvas, scene: Scene) -> None:
        """Draw a frame on a cleared canvas of at least 80×23 cells."""

    def locate(self, column: int, row: int) -> Point | None:
        """The place in the world under a cell of the canvas, for a game that uses the mouse."""
        return None


Seat = Callable[[], Input]
"""Whoever plays, asked once a tick: a keyboard, an SSH player or a bot."""

R = TypeVar("R")
W = TypeVar("W", bound=World)


@dataclass(frozen=True)
class Parts(Generic[R, W]):
    world: Callable[[R, Random], W]
    """Given the `rules` of a Setup."""
    painter: Callable[[W], Painter]
    bot: Callable[[W, int, str, Random], Seat]
    """Given its seat and grade. It may take over a person's seat at any moment."""
    sounds: Mapping[str, Sound] = field(default_factory=dict)
    """By the kind of event."""
    music: Callable[[W], Tune | None] = lambda _: None
    """What should be playing now."""
