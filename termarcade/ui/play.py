"""One terminal's view of a contest: it draws the match, sounds it, and works some of its seats."""

import time
from collections.abc import Sequence
from functools import partial

from termarcade.contest import Contest
from termarcade.engine import controls
from termarcade.engine.canvas import Canvas
from termarcade.engine.parts import Event, Scene
from termarcade.storage.boards import Standing
from termarcade.storage.files import DISK
from termarcade.terminal.keymap import Keymap
from termarcade.terminal.keypad import Keypad
from termarcade.terminal.reports import Action, Focus, Mouse, Report, Stroke
from termarcade.ui.game_over import GameOver
from termarcade.ui.grid import GridPage
from termarcade.ui.pause import Pause

TOO_SMALL, PAUSED = "too small", "paused"


class Play(GridPage):
    """With no seats, it only watches."""

    def __init__(self, contest: Contest, seats: Sequence[int]) -> None:
        super().__init__()
        self.contest = contest
        self.seats = seats
        self.spectating = not seats and bool(contest.entrants)
        self.game = contest.ticket.game
        self.struck: dict[str, float] = {}
        """When each of the game's keys was last pressed."""
        self._painter = contest.match.painter()
        self._scene = Scene(contest.names)
        self._drawn = -1
        self._stagger = id(self) // 64
        self._releases: bool | None = None
        self._arcade = self.app
        self._bind_keys()

    def on_mount(self) -> None:
        contest, app = self.contest, self.app
        contest.views.append(self)
        contest.match.watchers.append(self._note)
        self.after(DISK.submit(app.home.boards.read, contest.ticket.key), self._show_top)
        if self.seats:
            troubles = self._keymap.troubles(app.terminal.decoder.releases)
            app.tell(*contest.ticket.setup.notes, *troubles)
        self.window_changed()
        if contest.done:
            self.finished()

    def on_screen_resume(self) -> None:
        if self.is_active and not self.contest.done:
            self._bind_keys()
            self.app.terminal.follow_pointer("mouse1" in self._keymap.bindings)
            self.contest.release((self, PAUSED))

    def on_screen_suspend(self) -> None:
        self.app.terminal.follow_pointer(False)

    def on_unmount(self) -> None:
        if self in self.contest.views:
            self.contest.views.remove(self)
            self.contest.match.watchers.remove(self._note)
        self.app.speaker.music(None)
        for reason in (TOO_SMALL, PAUSED):
            self.contest.release((self, reason))

    def window_changed(self) -> None:
        if self.app.terminal.too_small and self.seats:
            self.contest.hold((self, TOO_SMALL))
        else:
            self.contest.release((self, TOO_SMALL))
        self.redraw()

    def rescue(self) -> None:
        self.contest.settle(self.seats)

    def pause(self) -> None:
        self._keypad.clear()
        if self.is_active and self.seats and not self.contest.match.world.over:
            self.contest.hold((self, PAUSED))
            self.app.speaker.music(None)
            self.app.push_screen(Pause(self))

    def quit(self) -> None:
        """Leave, saving nothing more."""
        self.app.quit_game(self)

    def frame(self) -> None:
        """The contest has ticked. On a busy link or server, frames are what gives."""
        app, tick = self._arcade, self.contest.tick
        stride = app.ticks_a_frame
        due = (tick + self._stagger) // stride != (self._drawn + self._stagger) // stride
        if self.contest.held or (due and app.terminal.ready):
            app.guarded(self.redraw)

    def finished(self) -> None:
        self._arcade.guarded(self.redraw)
        self._arcade.guarded(self.game_over)

    def failed(self, error: Exception) -> None:
        self._arcade.guarded(self._arcade.crash, error)

    def paint(self, canvas: Canvas) -> None:
        terminal, scene = self._arcade.terminal, self._scene
        scene.plain, scene.calm = terminal.look.plain, terminal.pacer.slow
        scene.paused = self.contest.held and not self.contest.done
        self._painter.draw(canvas, scene)
        self._drawn = self.contest.tick
        if self.seats:
            self.contest.record(self, canvas)
        if self._releases != terminal.decoder.releases:
            self._releases = terminal.decoder.releases
            self.hints.show(self.hint_line())

    def use(self, report: Report) -> None:
        match report:
            case Stroke("escape", action=Action.PRESS):
                self.press(controls.PAUSE if self.seats else controls.QUIT)
            case Stroke("f1", action=Action.PRESS):
                self.press(controls.HELP)
            case Stroke():
                self._strike(self.app.layout.place(report), report.action, report.releases)
            case Mouse():
                self._point(report)
            case Focus(gained=False):
                self._keypad.clear()
                if not self.contest.shared:
                    self.pause()

    def press(self, control: str) -> None:
        """A button on the canvas, or one of the arcade's keys."""
        if control == controls.QUIT and not self.seats:
            self.quit()
        elif control in (controls.PAUSE, controls.QUIT):
            self.pause()
        elif control == controls.HELP:
            self.pause()
            self.app.open_help(self.game)
        elif self.seats:
            self._keypad.hands[self.seats[0]].pressed.add(control)
            self._answer()

    def _strike(self, key: str, action: Action, releases: bool) -> None:
        if key in self._keymap.bindings and action is not Action.RELEASE:
            self.struck[key] = time.monotonic()
        if self._keypad.strike(key, action, releases):
            self._answer()

    def _answer(self) -> None:
        """Show a new press now, rather than at the next tick."""
        if self.contest.hurry() and self.app.terminal.ready:
            self.redraw()

    def _point(self, mouse: Mouse) -> None:
        if mouse.kind == "down" and (control := self.canvas.button_at(mouse.x, mouse.y)):
            self.struck["mouse1"] = time.monotonic()
            self.press(control)
            return
        for seat, _ in self._keymap.bindings.get("mouse1", ()):
            self._keypad.hands[seat].pointer = self._painter.locate(mouse.x, mouse.y)
        if mouse.button == 1 and mouse.kind in ("down", "up"):
            self._strike("mouse1", Action.PRESS if mouse.kind == "down" else Action.RELEASE, True)

    def _note(self, events: Sequence[Event]) -> None:
        self._painter.note(events)
        speaker, match = self._arcade.speaker, self.contest.match
        if speaker.audible:
            for kind in {event.kind for event in events} & match.parts.sounds.keys():
                speaker.play(match.parts.sounds[kind])
            speaker.music(None if match.world.over else match.parts.music(match.world))

    def _bind_keys(self) -> None:
        app, setup = self.app, self.contest.ticket.setup
        keys_of = partial(app.keys_of, self.game, setup=setup)
        named = {key_set for key_set, _ in setup.keys}
        self._keymap = Keymap(self.game.controls, self.seats, keys_of, named)
        latch = app.preferences.is_on("latch_walking")
        self._keypad = Keypad(self._keymap.bindings, self.seats, latch)
        for seat, hands in self._keypad.hands.items():
            self.contest.match.seats[seat] = hands
        self._scene.reduced_motion = app.preferences.is_on("reduced_motion")
        self._scene.keys = {
            (seat, control.name): app.layout.label(key)
            for (seat, control), key in self._keymap.first.items()
        }
        self._releases = None

    def hint_line(self) -> list[tuple[str, str]]:
        if not self.seats:
            return [("Watching", self.game.title), ("F2", "mute"), ("Esc", "leave")]
        hints = self._control_hints(self.seats[0])
        if len(self.seats) > 1:
            keys = (" ".join(key for key, _ in self._control_hints(seat)) for seat in self.seats)
            hints = [(f"P{seat + 1}:", text) for seat, text in zip(self.seats, keys, strict=True)]
        elif any(group.endswith("*") for _, group in hints):
            hints.append(("*", "stays on"))
        hints.append(("Esc", "leave" if self.contest.shared else "pause"))
        for extra in (("F1", "help"), ("F2", "mute")):
            if sum(len(key + what) + 3 for key, what in [*hints, extra]) <= self.canvas.width:
                hints.append(extra)
        return hints

    def _control_hints(self, seat: int) -> list[tuple[str, str]]:
        groups: dict[str, list[str]] = {}
        for control in self.game.controls:
            if control.hinted:
                latches = self._keypad.latches(control) and not self._releases
                label = self._scene.keys.get((seat, control.name), "")
                groups.setdefault(control.group + "*" * latches, []).append(label)
        return [
            (("" if max(map(len, labels)) == 1 else "/").join(labels), group)
            for group, labels in groups.items()
        ]

    def _show_top(self, standing: Standing) -> None:
        self._scene.top = [(entry.team, entry.score) for entry in standing.entries[:10]]
        self.app.tell(*standing.notices)

    def game_over(self) -> None:
        if (
            self.is_attached
            and self._arcade.playing is self
            and (self.contest.match.world.over or not self.seats)
        ):
            self.app.speaker.music(None)
            self.app.return_to(self)
            self.app.push_screen(GameOver(self))
