import asyncio
import socket

import asyncssh
import pytest

from termarcade.server import door
from termarcade.server.hall import Hall
from termarcade.server.limits import Limits
from termarcade.server.link import RemoteTerminal
from termarcade.storage.home import Home
from tests.console import PATIENCE
from tests.server.hosting import MENU, PLAYING, eventually, moves


def test_a_full_arcade_says_so_and_an_idler_is_warned_and_then_shown_out(serve):
    server = serve("--max-players", 1, "--idle-seconds", 3)
    idler = server.guest().visit()
    idler.expect(MENU)
    late = server.guest().visit()
    eventually(lambda: idler.send("x") or late.process.poll())
    assert late.status() == 1 and "The arcade is full" in late.text
    idler.expect("Still there?")
    assert idler.status() == 1 and not idler.modes_left_on()
    assert b"You pressed no key for 3 seconds" in idler.output
    server.guest().visit().expect(MENU)


def test_a_flood_of_input_ends_that_connection_only(server):
    other, flooder = server.guest().visit("universe"), server.guest().visit("shoot")
    other.expect(PLAYING)
    flooder.expect(PLAYING)
    flooder.send("d" * 4000)
    flooder.until(lambda: b"Too much input" in flooder.output)
    assert flooder.status() == 1 and moves(other)


async def listening(make_server):
    key = asyncssh.generate_private_key("ssh-ed25519")
    return await asyncssh.create_server(
        make_server, "127.0.0.1", 0, server_host_keys=[key], encoding=None, line_editor=False
    )


def connect(listener):
    options = {"known_hosts": None, "config": None, "client_keys": None, "agent_path": None}
    return asyncssh.connect("127.0.0.1", listener.get_port(), username="guest", **options)


def test_an_address_has_only_so_many_connections_and_each_has_one_window(home, monkeypatch):
    monkeypatch.setattr(door, "counted_address", lambda address: address)

    async def crowd():
        hall = Hall(Home(home), Limits(per_address=1), None, guests=True)
        async with await listening(lambda: door.Door(hall)) as listener, connect(listener) as first:
            with pytest.raises(asyncssh.DisconnectError, match="already has 1 connections"):
                await connect(listener)
            await first.create_session(asyncssh.SSHClientSession, term_type="xterm")
            with pytest.raises(asyncssh.ChannelOpenError, match="One window"):
                await first.create_session(asyncssh.SSHClientSession)
            await hall.close(PATIENCE)

    asyncio.run(crowd())


def test_a_client_that_stops_reading_is_sent_little_however_wide_its_window():
    channels = []

    class Session(asyncssh.SSHServerSession):
        def connection_made(self, channel):
            channels.append(channel)

        def shell_requested(self):
            return True

    class Anyone(asyncssh.SSHServer):
        def begin_auth(self, username):
            return False

        def session_requested(self):
            return Session()

    async def fill():
        async with await listening(Anyone) as listener, connect(listener) as client:
            await client.create_session(asyncssh.SSHClientSession, window=2**30, encoding=None)
            wire = channels[0].get_extra_info("socket")
            wire.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, door.SEND_BUFFER)
            terminal, sent = RemoteTerminal(channels[0], (80, 24)), 0
            # The client shares this loop, and so reads nothing until the next await.
            while not terminal.backlogged and sent < 2**23:
                terminal.send(b"x" * 1000)
                sent += 1000
            assert sent < 2**21
            async with asyncio.timeout(PATIENCE):
                while terminal.backlogged:
                    await asyncio.sleep(0.01)

    asyncio.run(fill())
