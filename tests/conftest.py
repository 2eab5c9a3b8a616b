import subprocess

import pytest
from hypothesis import settings

from tests.console import PATIENCE, TERMARCADE, Console, environment

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def console(home, tmp_path):
    """Starts a command on a pseudo-terminal. Upper-case keywords change its environment."""
    started = []

    def start(*command, **options):
        changes = {name: options.pop(name) for name in list(options) if name.isupper()}
        started.append(Console(command, environment(home, **changes), cwd=tmp_path, **options))
        return started[-1]

    yield start
    for each in started:
        each.close()


@pytest.fixture
def arcade(console):
    """Starts termarcade on a pseudo-terminal, with these arguments."""
    return lambda *arguments, **options: console(*TERMARCADE, *arguments, **options)


@pytest.fixture
def cli(home, tmp_path):
    """Runs termarcade to its end, with no terminal."""

    def run(*arguments, **changes):
        return subprocess.run(
            [*TERMARCADE, *map(str, arguments)],
            env=environment(home, **changes),
            cwd=tmp_path,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    return run
