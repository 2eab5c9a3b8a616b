"""Starts the SSH arcade, and stops it cleanly."""

import asyncio
import logging
import os
import pkgutil
import shutil
import signal
import socket
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import asyncssh

import termarcade.ui
from termarcade.engine.options import Refusal
from termarcade.games import GAMES
from termarcade.server.authorized import read_keys
from termarcade.server.door import Door
from termarcade.server.hall import Hall, log
from termarcade.server.limits import Limits
from termarcade.storage.files import DISK, locked, reason, replace
from termarcade.storage.home import Home

CLOSING_PATIENCE = 5
CIPHERS = (
    # The client picks from these by its own order. Leaving out chacha20 steers it to AES, which
    # costs the server a fifth less.
    "aes128-gcm@openssh.com",
    "aes256-gcm@openssh.com",
    "aes128-ctr",
    "aes256-ctr",
)


def serve(
    home: Home, host: str, port: int, limits: Limits, authorized_keys: Path | None, guests: bool
) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    log.setLevel(logging.INFO)
    if authorized_keys and (complaints := read_keys(authorized_keys)[1]):
        raise Refusal("\n".join(complaints[:10]))
    try:
        asyncio.run(_serve(Hall(home, limits, authorized_keys, guests), host, port))
    finally:
        DISK.submit(home.boards.last_try).result()


async def _serve(hall: Hall, host: str, port: int) -> None:
    key = _host_key(hall.home.folder / "server" / "host_key")
    _load_everything()
    server = await _listen(hall, host, port, key)
    shutil.rmtree(hall.home.folder / "server" / "guests", ignore_errors=True)
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        # Under nohup a hang-up is ignored, and stays so.
        if signal.getsignal(number) is not signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    hall.governor.take_over_collecting()
    chores = asyncio.gather(hall.make_rounds(), hall.spread_news())
    everywhere = host in ("", "0.0.0.0", "::")
    name = socket.gethostname() if everywhere else host
    print(f"The arcade is open. Join with:  ssh -p {server.get_port()} {name}")
    print(f"Its host key is {key.get_fingerprint()}. Ctrl+C closes it.", flush=True)
    await stop.wait()
    log.info("Closing")
    server.close()
    chores.cancel()
    with suppress(asyncio.CancelledError):
        await chores
    await hall.close(CLOSING_PATIENCE)
    # A client hangs up once it has read all that was sent, which shows that it has.
    for _ in range(100):
        if hall.connections:
            await asyncio.sleep(0.01)


async def _listen(hall: Hall, host: str, port: int, key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.create_server(
            lambda: Door(hall),
            host,
            port,
            server_host_keys=[key],
            server_version="termarcade",
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            password_auth=False,
            encryption_algs=CIPHERS,
            compression_algs=["none"],
            # The Door has its own limits on logins, with messages.
            login_timeout=hall.limits.login_seconds + 5,
            max_startups=None,
            per_source_max_startups=None,
            keepalive_interval=5,
            keepalive_count_max=3,
            backlog=256,
        )
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number).lower() if number > 0 else "no such address"
        raise Refusal(
            f"Cannot listen on {host} port {port}: {cause}. Try another --host or --port."
        ) from error


def _host_key(path: Path) -> asyncssh.SSHKey:
    try:
        with locked(path.parent):
            if not path.exists():
                key = asyncssh.generate_private_key("ssh-ed25519")
                replace(path, key.export_private_key(), mode=0o600)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise Refusal(f"The host key {path} cannot be used: {reason(error)}.") from error
    except asyncssh.KeyImportError as error:
        raise Refusal(
            f"The host key {path} is damaged. Restore it, or delete it for a new one."
        ) from error


def _load_everything() -> None:
    """At home each screen and game loads when first used. Here that would stall everyone."""
    for module in pkgutil.walk_packages(termarcade.ui.__path__, "termarcade.ui."):
        import_module(module.name)
    for game in GAMES.values():
        game.parts()
        game.setup({})
