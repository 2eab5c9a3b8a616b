"""A real server in its own process, and real OpenSSH clients to visit it."""

import json
import os
import re
import signal
import subprocess
import time
from itertools import count

import asyncssh

from tests.console import DOWN, ENTER, PATIENCE, TERMARCADE, Console, environment

_NUMBERS = count(1)
HOME = "\x1b[H"
MENU = "Champions"
PLAYING = "Esc pause"
SHARING = "Esc leave"


def eventually(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.02)
    return result


class Person:
    """Someone with a name that nobody else on the server has, and a key unless a guest."""

    def __init__(self, server, name=None, keyed=True):
        self.server = server
        self.name = name or f"user{next(_NUMBERS)}x"
        self.options = ["-o", "PubkeyAuthentication=no"]
        if keyed:
            self.key = asyncssh.generate_private_key("ssh-ed25519")
            self.path = server.folder / f"key{next(_NUMBERS)}"
            self.path.touch(0o600)
            self.key.write_private_key(self.path)
            self.options = ["-i", self.path]

    def ssh(self, *options):
        settings = {
            "StrictHostKeyChecking": "no",
            "UserKnownHostsFile": os.devnull,
            "IdentitiesOnly": "yes",
            "LogLevel": "ERROR",
            "SendEnv": "LANG COLORTERM NO_COLOR",
            "KexAlgorithms": "curve25519-sha256",
            "User": json.dumps(self.name, ensure_ascii=False),
            "Port": self.server.port,
        }
        flags = [f"-o{name}={value}" for name, value in settings.items()]
        return ["ssh", "-F", os.devnull, *flags, *map(str, [*self.options, *options]), "127.0.0.1"]

    def visit(self, *command, size=(80, 24), kitty=False, answers=True, **changes):
        env = environment(self.server.folder, **changes)
        console = Console([*self.ssh("-t"), *command], env, size, kitty, answers)
        self.server.consoles.append(console)
        return console

    def run(self, *command, options=(), stdin=b""):
        """Returns the status, the output and the errors."""
        done = subprocess.run(
            [*self.ssh(*options), *command],
            input=stdin,
            capture_output=True,
            timeout=PATIENCE,
            env=environment(self.server.folder),
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    def in_lobby(self, **options):
        console = self.visit(**options)
        console.click_on("Lobby")
        console.expect("HERE")
        return console

    def scores(self):
        """Their entries on the boards."""
        entries = json.loads(Person(self.server, keyed=False).run("scores", "--json")[1])
        return [entry for entry in entries if self.name in entry["name"].split(" & ")]


class Server:
    def __init__(self, folder, *arguments, program=TERMARCADE):
        self.folder = folder
        self.home = folder / "home"
        self.consoles = []
        self._log = folder / "log"
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*program, "serve", "--port", "0", *map(str, arguments)],
                env=environment(self.home),
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.greeting = self.process.stdout.readline() + self.process.stdout.readline()
        assert self.greeting, self.log
        self.port = int(re.search(r"-p (\d+)", self.greeting)[1])

    @property
    def log(self):
        return self._log.read_text()

    def person(self, name=None):
        return Person(self, name)

    def guest(self, name=None):
        return Person(self, name, keyed=False)

    def host(self, *arguments):
        """One of the host's commands."""
        command = [*TERMARCADE, "host", *arguments]
        done = subprocess.run(command, env=environment(self.home), capture_output=True, text=True)
        return done.stdout + done.stderr

    def clear(self):
        while self.consoles:
            self.consoles.pop().close()

    def stop(self):
        self.clear()
        self.process.send_signal(signal.SIGTERM)
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process.stdout.close()


def choose(console, *words):
    """Press Enter on the row of the lobby that has all these words."""

    def row():
        rows = (y for y, line in enumerate(console.lines) if all(word in line for word in words))
        return next(rows, None)

    below = console.until(row, f"a row with {words}") - console.find("GAME")[1]
    console.send(HOME + DOWN * (below - 1) + ENTER)


def moves(console):
    """Wait for the picture to change."""
    before = console.text
    return console.until(lambda: console.text != before, "the picture to move")
