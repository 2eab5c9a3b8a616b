"""These also fail if Textual changes the private parts that terminal/app.py relies on."""

import asyncio
import gc
import weakref
from random import Random

import pytest

from termarcade.games import GAMES
from termarcade.ticket import Ticket
from tests.screens import picture_of, picture_on
from tests.ui.rig import running


def ticket(name):
    return Ticket(GAMES[name], GAMES[name].setup({}), seed=1)


@pytest.mark.parametrize("name", ["shoot", "universe"])
def test_the_screen_equals_the_canvas_after_any_mix_of_dialogs_toasts_and_resizes(home, name):
    async def scenario():
        async with running(home, lambda app: app.play(ticket(name))) as (app, terminal):
            chance, play = Random(name), app.playing

            def agrees():
                sized = (play.canvas.width, play.canvas.height + 1) == terminal.size
                return sized and picture_on(terminal.screen)[:-1] == picture_of(play.canvas)

            async def pause():
                terminal.feed(b"\x1b[27u")
                await terminal.until(lambda: "Enter resumes" in terminal.text)
                if chance.random() < 0.5:
                    await resize()
                terminal.feed(b"\r")
                await terminal.until(lambda: app.screen is play)

            async def toast():
                app.notify("名前 [red]toast", markup=False)
                await terminal.until(lambda: "[red]toast" in terminal.text)
                app.clear_notifications()

            async def resize():
                terminal.resize(chance.randint(80, 112), chance.randint(24, 40))

            async def redraw():
                terminal.screen.reset()
                terminal.screen.reset_mode(7, private=True)
                terminal.feed(b"\x0c")

            for step in chance.sample([pause, toast, resize, redraw] * 2, 8):
                terminal.feed(chance.choice([b"wl", b"dp", b"ai"]))
                await step()
                await terminal.until(agrees)
            assert play.contest.tick > 0

    asyncio.run(scenario())


def test_finished_games_leave_nothing_behind(home):
    async def scenario():
        async with running(home) as (app, terminal):
            worlds = []
            for name in [*GAMES] * 2:
                app.guarded(app.play, ticket(name))
                worlds.append(weakref.ref(app.playing.contest.match.world))
                await terminal.until(lambda: app.playing.contest.tick > 2)
            app.guarded(app.open_menu)
            await terminal.until(lambda: "Champions" in terminal.text)

            def alive():
                gc.collect()
                return sum(world() is not None for world in worlds)

            await terminal.until(lambda: alive() <= 1)

    asyncio.run(scenario())


def test_the_lines_of_a_screen_that_has_gone_are_freed(home):
    async def scenario():
        async with running(home) as (app, terminal):
            app.guarded(app.open_game, GAMES["shoot"])
            await terminal.until(lambda: "Map editor" in terminal.text)
            lines = weakref.ref(app.screen._styles_cache)
            for game, text in (("tanks", "Seat 1"), ("lemmings", "cliff")):
                app.guarded(app.open_game, GAMES[game])
                await terminal.until(lambda text=text: text in terminal.text)
            await terminal.until(lambda: gc.collect() is not None and lines() is None)

    asyncio.run(scenario())
