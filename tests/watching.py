"""Looks at a match without a terminal."""

from termarcade.engine.canvas import Canvas
from termarcade.engine.parts import Scene


class Viewer:
    """Watches a match as a window of the given size would."""

    def __init__(self, match, columns=120, rows=40, **scene):
        self.painter = match.painter()
        self.canvas = Canvas(columns, rows - 1)
        self.scene = Scene(**scene)
        self.events = []
        match.watchers += [self.painter.note, self.events.extend]

    def draw(self):
        self.canvas.clear()
        self.painter.draw(self.canvas, self.scene)
        return self.canvas

    def text(self):
        return "\n".join(self.draw().lines())

    def colours(self):
        cells = self.draw().cells
        return set((cells & 0xFFFFFF).flat) | set((cells >> 24 & 0xFFFFFF).flat)
