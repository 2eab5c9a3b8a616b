"""Compares what pyte shows with a canvas, by how each cell looks rather than how it was spelt."""

from rich.cells import cell_len

from termarcade.engine.cell import COLOUR, GLYPH_SHIFT, INK_SHIFT, TAIL, text_of


def _look(text, ink, paper):
    """Blocks and blanks come to the colours of their two halves."""
    halves = {" ": (paper, paper), "█": (ink, ink), "▀": (ink, paper), "▄": (paper, ink)}
    return halves.get(text) or (text, ink, paper)


def picture_of(canvas):
    rows = []
    for cells in canvas.cells.tolist():
        glyphs = [cell >> GLYPH_SHIFT for cell in cells]
        texts = [text_of(glyph) if glyph != TAIL else "" for glyph in glyphs]
        row = []
        for x, (text, cell) in enumerate(zip(texts, cells, strict=True)):
            if not text and x and cell_len(texts[x - 1]) == 2:
                row.append(None)
                continue
            orphan = not text or (cell_len(text) == 2 and glyphs[x + 1 : x + 2] != [TAIL])
            ink, paper = f"{cell >> INK_SHIFT & COLOUR:06x}", f"{cell & COLOUR:06x}"
            row.append(_look(" " if orphan else text, ink, paper))
        rows.append(row)
    return rows


def picture_on(screen):
    rows = ([screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines))
    return [[_look(c.data, c.fg, c.bg) if c.data else None for c in row] for row in rows]
