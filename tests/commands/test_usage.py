import pytest

from termarcade.games import GAMES


def test_help_lists_the_commands_and_each_games_flags(cli):
    words = set(cli("--help").stdout.split())
    assert {"play", "demo", "scores", "map", "replay", "serve", "doctor"} <= words
    words = set(cli("play", "shoot", "--help").stdout.split())
    assert {"--seed", "--name", *(f"--{each.name}" for each in GAMES["shoot"].options)} <= words


@pytest.mark.parametrize("command", ["--help", "scores", "map check keep"])
def test_the_quick_commands_never_import_textual(cli, command):
    result = cli(*command.split(), PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0
    assert "typer" in imported
    assert "textual" not in imported


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("dance", "Choose from:"),
        ("play pong", "shoot, universe, lemmings, watchout, tanks"),
        ("scores pong", "one of shoot, universe"),
        ("play shoot --difficulty brutal", "one of easy, medium, hard"),
        ("demo shoot --headless --hp 0", "from 1 to 999"),
        ("demo shoot --headless --seconds nan", "--seconds cannot be 'nan'"),
        ("demo shoot --headless --seed x", "--seed"),
        ("demo shoot --headless --players 2", "--players"),
        ("demo shoot --headless --map .", "is a folder"),
        ("map check /dev/zero", "seems endless"),
        ("map check /dev/null", "is empty"),
        ("replay missing --cast out", "missing cannot be read"),
    ],
)
def test_bad_input_gets_its_cause_and_fix_on_stderr(cli, home, command, message):
    result = cli(*command.split())
    assert result.returncode != 0
    assert (message in result.stderr, result.stdout) == (True, "")
    assert not home.exists()
