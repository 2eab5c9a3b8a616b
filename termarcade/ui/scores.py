"""The high scores of every game and board."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from termarcade.engine.options import Refusal
from termarcade.storage.boards import Standing
from termarcade.storage.files import DISK
from termarcade.storage.recording import Recording
from termarcade.storage.replays import TOP
from termarcade.storage.scores import BoardKey, Entry
from termarcade.ticket import boards_of
from termarcade.ui.page import Page
from termarcade.ui.palette import GOLD, QUIET, SKY, TEXT
from termarcade.ui.table import Column, Row, Table
from termarcade.ui.widgets import Hints, Notice, PushButton, Selector, Title


class Scores(Page):
    """It opens on a board, or on a game's first if the key names none, and on the entry given."""

    AUTO_FOCUS = ""

    def __init__(
        self, key: BoardKey, mine: str = "", again: Callable[[], object] | None = None
    ) -> None:
        super().__init__()
        self._mine = mine
        self._again = again
        self._standing = Standing(key)
        self._titles: dict[str, str] = {}
        self._table = Table(self._watch)
        self._trouble = Notice()
        self._hints = Hints()

    def compose(self) -> ComposeResult:
        games, key = self.app.games, self._standing.key
        self._games = Selector(list(games), key.game, self._list_boards, lambda n: games[n].title)
        self._boards = Selector([], key.board, self._load, self._board_label)
        self._games.add_class("games")
        with Vertical(classes="sheet"):
            yield Title("High scores")
            yield Horizontal(self._games, self._boards, id="pickers")
            yield self._table
            yield self._trouble
            with Horizontal(classes="buttons"):
                if self._again:
                    yield PushButton("Play again", self._again, id="again")
                yield PushButton("Watch replay", lambda: self._watch(self._table.cursor))
                yield PushButton("My last game", self._watch_last)
                yield PushButton("Back", self.back)
        yield self._hints

    def on_descendant_focus(self) -> None:
        if self._table.has_focus:
            hints = [("↑↓", "scroll"), ("←→", "boards"), ("Enter", "watch ▶")]
        else:
            hints = [("←↑↓→", "move"), ("Enter", "choose")]
        self._hints.show([*hints, ("Esc", "back")])

    def on_mount(self) -> None:
        self.query_one("#again" if self._again else "Table").focus()
        self._list_boards(self._standing.key.game, self._standing.key.board)

    def on_key(self, event: events.Key) -> None:
        """Left and Right in the table run through every board of every game."""
        if event.key in ("left", "right") and self._table.has_focus:
            event.prevent_default()
            step, boards = 1 if event.key == "right" else -1, self._boards
            if 0 <= boards.choices.index(boards.value) + step < len(boards.choices):
                boards.turn(step)
            else:
                self._games.turn(step)

    def _board_label(self, board: str) -> str:
        choices = self._boards.choices
        count = f"  ({choices.index(board) + 1}/{len(choices)})" if len(choices) > 1 else ""
        return self._titles.get(board, "") + count

    def _list_boards(self, game: str, wanted: str = "") -> None:
        keys = boards_of(self.app.games[game], self.app.home.boards)
        self._titles = {key.board: key.title for key in keys}
        self._boards.choices = list(dict.fromkeys([*self._titles, wanted or keys[0].board]))
        self._boards.value = wanted or keys[0].board
        self._load(self._boards.value)

    def _load(self, board: str) -> None:
        key = BoardKey(self._games.value, board, self._titles.get(board, ""))
        self.after(DISK.submit(self.app.home.boards.read, key), self._show)

    def _show(self, standing: Standing) -> None:
        key = standing.key
        if (key.game, key.board) != (self._games.value, self._boards.value):
            return
        self._standing, game = standing, self.app.games[key.game]
        self._titles[key.board] = key.title or key.board
        self._boards.refresh()
        self._trouble.complain(" ".join(standing.notices))

        def row(index: int) -> Row:
            entry = standing.entries[index]
            cells = [
                f"{index + 1:,}",
                entry.team + " ◂ you" * (entry.id == self._mine),
                game.score_format.format(entry.score),
                *(str(entry.details.get(column, "")) for column in game.columns),
                entry.date + (" ▶" if self._replay(index, entry) else "  "),
            ]
            ink = SKY if entry.id == self._mine else QUIET if entry.house else TEXT
            return Row(cells, GOLD if index == 0 and ink == TEXT else ink)

        figures = [Column(heading, numeric=True) for heading in ("Score", *game.columns)]
        columns = [
            Column("#", numeric=True),
            Column("Name"),
            *figures,
            Column("Date  ", numeric=True),
        ]
        place = standing.place(self._mine) if self._mine else None
        self._table.show(columns, len(standing.entries), row, (place or 1) - 1, "No scores yet.")

    def _replay(self, index: int, entry: Entry) -> Path | None:
        ranked = self.app.home.replays.of(self._standing.key, entry) if index < 3 * TOP else None
        return ranked or (self._my_replay if entry.id == self._mine else None)

    @cached_property
    def _my_replay(self) -> Path | None:
        """The last game, unless a later one in another window has taken its place."""
        with suppress(Refusal):
            if self._mine in Recording(self.app.last_replay).heading.entries:
                return self.app.last_replay
        return None

    def _watch(self, index: int) -> None:
        entries = self._standing.entries
        if entries and (path := self._replay(index, entries[index])):
            self.app.open_replay(path)
        else:
            self._trouble.say(f"Replays are kept for the top {TOP} players' scores, marked ▶.")

    def _watch_last(self) -> None:
        if self.app.last_replay.exists():
            self.app.open_replay(self.app.last_replay)
        else:
            self._trouble.say("Finish a game first.")
