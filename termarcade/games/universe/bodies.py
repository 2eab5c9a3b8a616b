"""Space, and the shape that everything in it has. A unit is one pixel at full size."""

from dataclasses import dataclass

WIDTH = 82
HEIGHT = 76


@dataclass(slots=True, eq=False)
class Body:
    """An ellipse, which lies within the thing's picture at either size."""

    x: float
    y: float
    half_width: float
    half_height: float

    def touches(self, other: "Body") -> bool:
        across = (self.x - other.x) / (self.half_width + other.half_width)
        along = (self.y - other.y) / (self.half_height + other.half_height)
        return across * across + along * along < 1

    @property
    def arrived(self) -> bool:
        """Whether it has come down into view. Nothing can be hurt before that."""
        return self.y > -self.half_height

    @property
    def gone(self) -> bool:
        return self.y > HEIGHT + self.half_height
