"""The champions across all games, and one player's page."""

from collections.abc import Sequence
from operator import attrgetter

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from termarcade.engine.picture import from_rows
from termarcade.storage.boards import Standing
from termarcade.storage.champions import Champion, champions, history
from termarcade.storage.files import DISK
from termarcade.storage.scores import Entry
from termarcade.ticket import standard_boards
from termarcade.ui.page import Page
from termarcade.ui.palette import BRIGHT, GOLD, QUIET, TEXT
from termarcade.ui.sketch import Sketch, Sketched
from termarcade.ui.table import Column, Row, Table
from termarcade.ui.widgets import Hints, Notice, PushButton, Title


class Champions(Page):
    def __init__(self) -> None:
        super().__init__()
        self._table = Table(self._open_player)
        self._standings: list[Standing] = []
        self._ranking: list[Champion] = []

    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet"):
            yield Title("Champions")
            yield Notice(
                "Each standard board gives 25 points for first, 18 for second, and so on to 1.",
                id="heading",
            )
            yield self._table
            yield Horizontal(PushButton("Back", self.back), classes="buttons")
        yield Hints(("↑↓", "scroll"), ("Enter", "player's page"), ("Esc", "back"))

    def on_mount(self) -> None:
        boards, games = self.app.home.boards, self.app.games.values()

        def rank() -> tuple[list[Standing], list[Champion]]:
            standings = [boards.read(key) for game in games for key in standard_boards(game)]
            return standings, champions(standings)

        self.after(DISK.submit(rank), self._show)

    def _show(self, ranked: tuple[list[Standing], list[Champion]]) -> None:
        self._standings, self._ranking = ranked
        games = self.app.games.values()

        def row(index: int) -> Row:
            champion = self._ranking[index]
            cells = [f"{index + 1:,}", champion.who.label, str(champion.points)]
            for game in games:
                places = [
                    place for key, (place, _) in champion.bests.items() if key.game == game.name
                ]
                cells.append(f"#{min(places):,}" if places else "·")
            return Row(cells, TEXT if index else GOLD)

        figures = [Column(heading, True) for heading in ("Points", *(game.name for game in games))]
        columns = [Column("#", True), Column("Name"), *figures]
        self._table.show(columns, len(self._ranking), row, empty="No scores yet.")

    def _open_player(self, index: int) -> None:
        self.app.push_screen(PlayerPage(self._ranking[index], self._standings))


class Plot(Sketched):
    """Scores as bars, oldest first. Where there are more than fit, a bar is the best of a few."""

    entries: Sequence[Entry] = ()
    colour = GOLD
    score_format = "{}"

    def draw(self, sketch: Sketch) -> None:
        if not self.entries:
            return
        scores = [entry.score for entry in self.entries]
        best = max(scores)
        top = self.score_format.format(best)
        left, rows = len(top) + 1, sketch.height - 1
        bars = min(len(scores), sketch.width - left - 1)
        pitch = min(6, (sketch.width - left - 1) // bars)
        columns: list[list[int | None]] = []
        for bar in range(bars):
            score = max(scores[bar * len(scores) // bars : (bar + 1) * len(scores) // bars])
            height = max(1, round(2 * rows * score / best)) if best > 0 else 1
            column = [None] * (2 * rows - height) + [
                BRIGHT if score == best else self.colour
            ] * height
            columns += [column] * max(1, pitch - 1) + [[None] * (2 * rows)] * (pitch > 1)
        sketch.picture(left + 1, 0, from_rows(zip(*columns, strict=True)))
        for y in range(rows):
            sketch.text(
                left + 1, y, {0: f"{top} ┤", rows - 1: "0 ┤"}.get(y, "│"), QUIET, align="right"
            )
        first, last = self.entries[0].date, self.entries[-1].date
        games = "1 game" if len(scores) == 1 else f"{len(scores):,} games"
        sketch.text(left + 1, rows, f"{games}, from {first} to {last}", QUIET)


class PlayerPage(Page):
    def __init__(self, champion: Champion, standings: Sequence[Standing]) -> None:
        super().__init__()
        self._champion = champion
        self._standings = [standing for standing in standings if standing.key in champion.bests]
        self._table = Table(moved=self._plot_board)
        self._plot = Plot()

    def compose(self) -> ComposeResult:
        champion = self._champion
        with Vertical(classes="sheet"):
            yield Notice(f"{champion.who.label}: {champion.points} points", GOLD, id="heading")
            yield self._table
            yield self._plot
            yield Horizontal(PushButton("Back", self.back), classes="buttons")
        yield Hints(("↑↓", "choose a board to plot"), ("Esc", "back"))

    def on_mount(self) -> None:
        def row(index: int) -> Row:
            key = self._standings[index].key
            game, (place, entry) = self.app.games[key.game], self._champion.bests[key]
            best = game.score_format.format(entry.score)
            return Row([game.title, key.title, f"#{place:,}", best, entry.date])

        figures = [Column(heading, True) for heading in ("Place", "Best", "Date")]
        self._table.show([Column("Game"), Column("Board"), *figures], len(self._standings), row)

    def _plot_board(self, index: int) -> None:
        standing, plot = self._standings[index], self._plot
        game = self.app.games[standing.key.game]
        plot.entries = sorted(history(self._champion.who, standing), key=attrgetter("when"))
        plot.colour, plot.score_format = game.colour, game.score_format
        plot.refresh()
