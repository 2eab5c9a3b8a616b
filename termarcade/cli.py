"""The command line. Each command imports what it needs, so that the quick ones stay quick."""

import inspect
import io
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

from termarcade.engine.game import Game
from termarcade.engine.options import Refusal
from termarcade.games import GAMES
from termarcade.server.limits import Limits
from termarcade.storage.home import Home
from termarcade.storage.shelf import Shelf

if TYPE_CHECKING:
    from termarcade.server.register import Register
    from termarcade.ticket import Ticket
    from termarcade.ui.arcade import Arcade

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[
    int | None, typer.Option(min=-(2**63), max=2**64, metavar="N", help="The same game every time.")
]


class Choices(TyperGroup):
    """Names the valid words when it is given another."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands and not args[0].startswith("-"):
            ctx.fail(f"There is no {args[0]!r}. Choose from: {', '.join(self.commands)}.")
        return super().resolve_command(ctx, args)


def _group(description: str) -> typer.Typer:
    return typer.Typer(
        cls=Choices,
        help=description,
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


app = _group("Five arcade games in your terminal. With no command, it opens the arcade.")
plays = _group("Go straight into a game.")
demos = _group("Watch bots play.")
maps = _group("Check or edit a map for SHOOT!.")
hosting = _group("Look after an SSH arcade, even while it runs.")


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    for game in GAMES.values():
        plays.command(game.name, help=game.tagline)(_for_game(_play, game))
        demos.command(game.name, help=game.tagline)(_for_game(_demo, game))
    for name, group in {"play": plays, "demo": demos, "map": maps, "host": hosting}.items():
        app.add_typer(group, name=name)
    app(prog_name="termarcade")


def _for_game(command: Callable[..., None], game: Game) -> Callable[..., None]:
    """The command, with a flag for each of the game's options in place of its `ticket`."""

    def with_flags(seed: int | None, **arguments: Any) -> None:
        from termarcade.ticket import Ticket

        texts = {o.name: arguments.pop(o.name.replace("-", "_")) or "" for o in game.options}
        setup = game.setup(texts, Shelf(Home.of_user().folder).load)
        command(Ticket(game, setup, seed), **arguments)

    def flag(name: str, annotation: object) -> inspect.Parameter:
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
        return inspect.Parameter(name.replace("-", "_"), kind, default=None, annotation=annotation)

    flags = [flag("seed", Seed), *list(inspect.signature(command).parameters.values())[1:]]
    for option in game.options:
        text = f"{(option.help or option.label).rstrip('.')}: {option.allowed}."
        described = typer.Option(
            f"--{option.name}", metavar=type(option).__name__.upper(), help=text
        )
        flags.append(flag(option.name, Annotated[str | None, described]))
    with_flags.__signature__ = inspect.Signature(flags)  # type: ignore[attr-defined]
    with_flags.__annotations__ = {flag.name: flag.annotation for flag in flags}
    return with_flags


def _launch(opening: Callable[["Arcade"], object]) -> None:
    from termarcade.launch import launch

    launch(opening)


def _play(
    ticket: "Ticket",
    name: Annotated[str, typer.Option(metavar="NAME", help="Your name, which is remembered.")] = "",
) -> None:
    from termarcade.storage.preferences import NAMES

    names = {NAMES[0].name: NAMES[0].parse(name)} if name else {}

    def opening(arcade: "Arcade") -> None:
        arcade.prefer(names)
        arcade.play(ticket)

    _launch(opening)


def _demo(
    ticket: "Ticket",
    headless: Annotated[
        bool, typer.Option("--headless", help="Play at full speed, and print the result as JSON.")
    ] = False,
    seconds: Annotated[
        str, typer.Option(metavar="S", help="With --headless: the most game time to play.")
    ] = "3600",
) -> None:
    if headless:
        from termarcade.commands.headless import play_headless

        print(play_headless(ticket, seconds))
    else:
        _launch(lambda arcade: arcade.play(ticket, demonstration=True))


@app.command()
def scores(game: Annotated[str, typer.Argument(metavar="[GAME]")] = "", json: Json = False) -> None:
    """Print the boards, of one game or of all."""
    from termarcade.commands.scores import report

    text, notices = report(Home.of_user().boards, game, json)
    print(text)
    for notice in notices:
        print(notice, file=sys.stderr)


@maps.command()
def check(file: str, json: Json = False) -> None:
    """Preview a map, or list all its errors."""
    from termarcade.commands.maps import check_map

    text, trouble = check_map(Shelf(Home.of_user().folder), file, json)
    print(text, end="")
    if trouble:
        raise Refusal(trouble)


@maps.command()
def edit(file: str) -> None:
    """Open a map, or a new one, in the editor."""
    from termarcade.ui.editor.document import Document
    from termarcade.ui.editor.page import Editor

    document = Document.named_on_command_line(Shelf(Home.of_user().folder), file)
    _launch(lambda arcade: arcade.visit(Editor(document)))


@app.command()
def replay(
    file: Path,
    cast: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Write an asciicast, for asciinema.")
    ] = None,
) -> None:
    """Play a replay, or write it as an asciicast."""
    from termarcade.storage.recording import Recording

    recording = Recording(file)
    if cast:
        from termarcade.commands.cast import write_cast

        write_cast(recording, file, cast)
    else:
        from termarcade.ui.replay import Replay

        _launch(lambda arcade: arcade.visit(Replay(recording)))


@app.command()
def doctor() -> None:
    """Show what this terminal can do, with a live key tester."""
    from termarcade.ui.doctor import Doctor

    _launch(lambda arcade: arcade.visit(Doctor()))


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="0.0.0.0 opens it to others.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="P")] = 2222,
    authorized_keys: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Let in only the keys in this file.")
    ] = None,
    guests: Annotated[bool, typer.Option(help="Let in people who have no key.")] = True,
    max_players: Annotated[int, typer.Option(min=1, metavar="N")] = Limits.players,
    max_per_address: Annotated[int, typer.Option(min=1, metavar="N")] = Limits.per_address,
    max_maps: Annotated[
        int, typer.Option(min=0, metavar="N", help="For each player.")
    ] = Limits.maps,
    max_weight: Annotated[
        float, typer.Option(min=1, metavar="X", help="Of a custom game, where a standard one is 1.")
    ] = Limits.heaviest,
    login_seconds: Annotated[int, typer.Option(min=1, metavar="S")] = Limits.login_seconds,
    idle_seconds: Annotated[int, typer.Option(min=1, metavar="S")] = Limits.idle_seconds,
    return_seconds: Annotated[
        int, typer.Option(min=1, metavar="S", help="How long a dropped player's seat is kept.")
    ] = Limits.return_seconds,
) -> None:
    """Run the SSH arcade."""
    from termarcade.server.serve import serve

    limits = Limits(
        max_players,
        max_per_address,
        login_seconds,
        idle_seconds,
        max_maps,
        max_weight,
        return_seconds,
    )
    serve(Home.of_user(), host, port, limits, authorized_keys, guests)


def _register() -> "Register":
    from termarcade.server.register import Register

    return Register(Home.of_user().folder / "server")


@hosting.command()
def remove_score(id: str) -> None:
    """Remove a score, by the id that `termarcade scores` shows."""
    from termarcade.server.housekeeping import remove_score

    print(remove_score(Home.of_user(), id))


@hosting.command()
def free_name(name: str) -> None:
    """Let anyone take a name again."""
    _register().free(name)
    print("The name is free.")


@hosting.command()
def ban(who: str) -> None:
    """Shut out a key, by its player's name or its SHA256: fingerprint."""
    _register().set_banned(who, True)
    print("The key is banned.")


@hosting.command()
def unban(who: str) -> None:
    """Let a banned key in again."""
    _register().set_banned(who, False)
    print("The key may come in.")
