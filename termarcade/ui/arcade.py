"""The app: one player's arcade, and the ways between its screens.

Screens are imported when first opened, so that nothing but the menu stands between launch and
the menu.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from termarcade.audio.speaker import Speaker
from termarcade.engine.controls import Control
from termarcade.engine.game import Game, Setup
from termarcade.engine.options import Refusal
from termarcade.games import GAMES
from termarcade.storage.files import reason
from termarcade.storage.home import Home
from termarcade.storage.names import as_text
from termarcade.storage.preferences import NAMES, Preferences, keys_name
from termarcade.storage.shelf import Shelf
from termarcade.terminal.app import TerminalApp
from termarcade.terminal.layouts import Layout
from termarcade.terminal.reports import Action, Focus, Report, Stroke
from termarcade.terminal.terminal import Terminal
from termarcade.ui.menu import Menu
from termarcade.ui.page import Page
from termarcade.ui.palette import THEME

if TYPE_CHECKING:
    from termarcade.contest import Contest, Entrant
    from termarcade.storage.scores import BoardKey
    from termarcade.ticket import Ticket
    from termarcade.ui.play import Play
    from termarcade.ui.start import Start

Actions = dict[str, Callable[[], object]]
"""Buttons, by their labels."""


class Arcade(TerminalApp):
    """`opening` is given the app when it is ready, to go somewhere other than the menu."""

    CSS_PATH = Path(__file__).with_name("arcade.tcss")

    games = GAMES

    def __init__(
        self,
        terminal: Terminal,
        home: Home,
        shelf: Shelf,
        speaker: Speaker,
        opening: Callable[[Arcade], object] | None = None,
    ) -> None:
        super().__init__(terminal)
        self.home = home
        self.shelf = shelf
        self.speaker = speaker
        self.preferences = Preferences(shelf.own / "preferences.ini", self.games.values())
        self.game = next(iter(self.games.values()))
        """The one that was last chosen."""
        self.drafts: dict[str, dict[str, str]] = defaultdict(dict)
        """What is in each game's forms."""
        self.playing: Play | None = None
        self.last_words: list[str] = []
        """To be printed once the terminal is restored."""
        self._opening = opening
        self._told: set[str] = set()
        self.register_theme(THEME)
        self.set_reactive(Arcade.theme, THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self._apply_preferences()

    def on_mount(self) -> None:
        if self._opening:
            self._opening(self)
        if len(self.screen_stack) == 1:
            self.open_menu()
        problems = self.preferences.problems
        self.tell(*problems[:3])
        if len(problems) > 3:
            self.tell(f"The preferences have {len(problems)} mistakes in all.")

    # What the terminal says

    def command(self, stroke: Stroke) -> bool:
        commands = {"c": self._interrupt, "l": self.terminal.redraw, "z": self._suspend}
        action = (
            commands.get(stroke.key) if stroke.ctrl else self._mute if stroke.key == "f2" else None
        )
        if action and stroke.action is Action.PRESS:
            action()
        return action is not None

    def intercept(self, report: Report) -> bool:
        return isinstance(self.screen, Page) and self.screen.take(report)

    def window_changed(self) -> None:
        for page in self._pages:
            page.window_changed()

    @property
    def _pages(self) -> list[Page]:
        return [page for page in self.screen_stack if isinstance(page, Page) and page.is_mounted]

    async def action_quit(self) -> None:
        self._interrupt()

    def _interrupt(self) -> None:
        """A game that is quit saves nothing, but a map under a dialog or a test game is kept."""
        if self._pages and self._pages[-1].objects_to_quitting():
            return
        if self.playing:
            self.leave(self.playing)
        self.hung_up()

    def _suspend(self) -> None:
        self.intercept(Focus(gained=False))
        self.terminal.suspend()

    def _mute(self) -> None:
        muting = self.preferences.is_on("sound")
        self.prefer({"sound": "off" if muting else "on"})
        self.clear_notifications()
        self.notify("Sound off" if muting else "Sound on", timeout=1.5)

    def tell(self, *messages: str) -> None:
        """Show each message as a toast, but only the first time."""
        for message in messages:
            if message not in self._told:
                self._told.add(message)
                self.notify(as_text(message), timeout=4 + len(message) / 25, markup=False)

    # Preferences

    def prefer(self, texts: Mapping[str, str]) -> None:
        """Raises Refusal."""

        def saved(saving: Future[None]) -> None:
            if error := saving.exception():
                cause = f"{reason(error)}." if isinstance(error, OSError) else error
                self.call_later(self.tell, f"Preferences could not be saved: {cause}")

        self.preferences.change(texts).add_done_callback(saved)
        self._apply_preferences()

    def keys_of(
        self, game: Game, key_set: int, control: Control, setup: Setup | None = None
    ) -> list[str]:
        """The keys that a setup names, by what is printed on them, come before the player's."""
        if not setup and self.playing and self.playing.game is game:
            setup = self.playing.contest.ticket.setup
        if setup and (named := setup.keys.get((key_set, control.name))):
            return [self.layout.place(Stroke(key)) for key in named.split()]
        return str(self.preferences[keys_name(game.name, key_set, control.name)]).split()

    def _apply_preferences(self) -> None:
        chosen = self.preferences
        self.layout = Layout(chosen["layout"])
        self.speaker.adjust(chosen["volume"] / 100 * chosen.is_on("sound"), chosen.is_on("bell"))
        self.terminal.restyle(
            None if chosen["colours"] == "auto" else chosen["colours"],
            None if chosen["ascii"] == "auto" else chosen.is_on("ascii"),
        )

    # Playing

    @property
    def ticks_a_frame(self) -> float:
        return 1

    @property
    def last_replay(self) -> Path:
        return self.home.replays.last(self.entrant(0).player)

    def entrant(self, nth: int) -> Entrant:
        """The nth person at this keyboard."""
        from termarcade.contest import Entrant
        from termarcade.storage.scores import Who

        return Entrant(Who(self.preferences[NAMES[nth].name]))

    def play(self, ticket: Ticket, demonstration: bool = False) -> None:
        """Raises Refusal."""
        from termarcade.contest import Contest

        seats = [] if demonstration else ticket.human_seats
        entrants = {seat: self.entrant(nth) for nth, seat in enumerate(seats)}
        self.attend(Contest(ticket, entrants, self.home), seats)

    def attend(self, contest: Contest, seats: list[int]) -> None:
        from termarcade.ui.play import Play

        self.game = contest.ticket.game
        play = Play(contest, seats)
        self.go(play)
        self.playing = play

    def again(self, play: Play) -> None:
        self.play(play.contest.ticket.again(), demonstration=not play.seats)

    def quit_game(self, play: Play) -> None:
        self.open_game(play.game)

    def leave(self, play: Play) -> None:
        play.contest.withdraw(play.seats)

    def cut_short(self) -> None:
        for page in self._pages:
            page.rescue()

    async def serve(self) -> None:
        try:
            await super().serve()
        finally:
            if self.playing:
                self.leave(self.playing)

    # Screens

    def go(self, page: Page) -> None:
        """Replace every screen with this one."""
        if self.playing:
            play, self.playing = self.playing, None
            self.leave(play)
        if len(self.screen_stack) == 1:
            self.push_screen(page)
        else:
            self.return_to(self.screen_stack[1])
            self.switch_screen(page)

    def visit(self, page: Page) -> None:
        """Show a page that is all that the player came for: leaving it ends the program."""
        self.push_screen(page, lambda _: self.exit())

    def return_to(self, page: Screen[Any]) -> None:
        while page in self.screen_stack[:-1]:
            self.pop_screen()

    def menu_actions(self) -> Actions:
        return {
            "High scores": self.open_scores,
            "Champions": self.open_champions,
            "Preferences": self.open_settings,
            "Quit": self.exit,
        }

    def game_actions(self, start: Start) -> Actions:
        from termarcade.ticket import Ticket
        from termarcade.ui import editor
        from termarcade.ui.custom import Custom

        game = start.game
        actions: Actions = {
            "Daily challenge": lambda: self.play(Ticket.daily(game)),
            "High scores": lambda: self.open_scores(start.ticket().key),
            "How to play": lambda: self.open_help(game),
        }
        if any(option.place == "custom" for option in game.options):
            actions["Custom game"] = lambda: self.go(Custom(game))
        if game is editor.GAME:
            actions["Map editor"] = self.open_editor
        return {label: partial(start.attempt, action) for label, action in actions.items()}

    def open_menu(self) -> None:
        self.go(Menu())

    def open_game(self, game: Game) -> None:
        from termarcade.ui.start import Start

        self.game = game
        self.go(Start(game))

    def open_help(self, game: Game) -> None:
        from termarcade.ui.help import Help

        self.push_screen(Help(game))

    def open_scores(
        self, key: BoardKey | None = None, mine: str = "", again: Callable[[], object] | None = None
    ) -> None:
        from termarcade.storage.scores import BoardKey
        from termarcade.ui.scores import Scores

        self.push_screen(Scores(key or BoardKey(self.game.name, ""), mine, again))

    def open_champions(self) -> None:
        from termarcade.ui.champions import Champions

        self.push_screen(Champions())

    def open_settings(self) -> None:
        from termarcade.ui.settings import Settings

        self.push_screen(Settings())

    def open_keys(self, game: Game) -> None:
        from termarcade.ui.keys import Keys

        self.push_screen(Keys(game))

    def open_replay(self, path: Path) -> None:
        from termarcade.storage.recording import Recording
        from termarcade.ui.replay import Replay

        try:
            self.push_screen(Replay(Recording(path)))
        except Refusal as refusal:
            self.notify(str(refusal), markup=False)

    def open_editor(self) -> None:
        from termarcade.ui.editor.page import Editor

        self.push_screen(Editor())
