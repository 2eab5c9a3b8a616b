import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.console import PATIENCE, TERMARCADE, Console, environment
from tests.server.hosting import Server

BRISK = [sys.executable, Path(__file__).parent / "server" / "brisk.py"]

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


def unexpected_crashes(server):
    return server.log.count("Traceback") - server.log.count("ZeroDivisionError")


@pytest.fixture(scope="session")
def openssh():
    if not shutil.which("ssh"):
        pytest.skip("There is no ssh to drive the server with. Install openssh-client.")


@pytest.fixture(scope="session")
def shared_server(openssh, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("arcade"), "--max-maps", 2, program=BRISK)
    yield server
    server.stop()


@pytest.fixture
def server(shared_server):
    """Shared between tests, each with people of its own. None may leave a crash in the log."""
    crashes = unexpected_crashes(shared_server)
    yield shared_server
    shared_server.clear()
    assert unexpected_crashes(shared_server) == crashes, shared_server.log[-4000:]


@pytest.fixture
def serve(openssh, tmp_path):
    """Starts a server of the test's own, with these arguments."""
    started = []

    def start(*arguments):
        started.append(Server(tmp_path, *arguments))
        return started[-1]

    yield start
    for each in started:
        each.stop()
        assert "Traceback" not in each.log, each.log[-4000:]


@pytest.fixture(params=["at home", "over ssh"])
def anywhere(request, arcade):
    """Opens the menu or a game, in a test that is run both ways."""
    if request.param == "over ssh":
        return request.getfixturevalue("server").guest().visit
    return lambda *game, **options: arcade(*(game and ("play", *game, "--seed", "1")), **options)
