import shutil
import sys
from pathlib import Path

import pytest

from tests.server.hosting import Server

BRISK = [sys.executable, Path(__file__).with_name("brisk.py")]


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
