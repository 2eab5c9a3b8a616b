"""Who gets in, as whom, and what else a connection may do: nothing."""

import json
import socket
import stat

import psutil
import pytest

from termarcade.server.door import counted_address
from tests.console import CTRL_C, ENTER, PATIENCE
from tests.server.hosting import MENU


def test_it_listens_on_loopback_and_says_how_to_join(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
    assert f"ssh -p {server.port} 127.0.0.1" in server.greeting
    assert stat.S_IMODE((server.home / "server/host_key").stat().st_mode) == 0o600


def test_a_key_keeps_its_name_and_nobody_else_can_take_it(server):
    owner = server.person("Ada")
    owner.in_lobby().expect("Ada (you)")
    owner.name = "other"
    owner.in_lobby().expect("Ada (you)")
    server.guest("ADA").in_lobby().expect("ADA2 (guest) (you)")
    rival = server.person("ada").visit()
    rival.expect(MENU)
    rival.send("1")
    rival.click_on("ada2")
    rival.send("\x05\x15Ada" + ENTER)
    rival.expect("The name Ada is taken")


def test_the_user_called_guest_is_one_even_with_a_key(server):
    server.person("guest").in_lobby().expect("(guest) (you)")


def test_offering_anothers_public_key_makes_only_a_guest(server):
    owner, impostor = server.person(), server.guest()
    owner.in_lobby()
    public = server.folder / "borrowed.pub"
    public.touch(0o600)
    owner.key.write_public_key(public)
    impostor.options = ["-i", public]
    assert "Server accepts key" in impostor.run("help", options=["-v"])[2]
    impostor.in_lobby().expect(f"{impostor.name} (guest) (you)")


def test_a_private_arcade_takes_only_listed_keys_and_sees_edits_at_once(serve, tmp_path):
    listed = tmp_path / "friends"
    listed.write_text("# Nobody yet\n")
    server = serve("--authorized-keys", listed)
    friend = server.person()
    for outsider in (friend, server.guest(), server.guest("guest")):
        status, _, errors = outsider.run("help")
        assert status == 255 and "This arcade is private" in errors
    line = friend.key.export_public_key().decode().strip()
    listed.write_text(f"{line} Zoë's laptop\r\nhalf a key\r\n", "utf-8-sig")
    assert friend.run("help")[::2] == (0, "")
    assert "line 2, is no key" in server.log
    listed.unlink()
    assert friend.run("help")[0] == 255


@pytest.mark.parametrize("command", ["sh", "ls /", "scores; id", "scp -f /etc/passwd", "'"])
def test_there_is_no_shell(server, command):
    status, output, errors = server.person().run(command)
    assert (status, output) == (1, "")
    assert "not a shell" in errors or "The game" in errors


def test_there_is_no_sftp_and_no_forwarding(server):
    person, own = server.person(), f"127.0.0.1:{server.port}"
    place = server.folder / "forwarded"
    attempts = {
        "subsystem request failed": (["-s"], ["sftp"]),
        "stdio forwarding failed": (["-W", own], []),
        "remote port forwarding failed for listen port": (["-N", "-R", f"0:{own}"], []),
        "remote port forwarding failed for listen path": (["-N", "-R", f"{place}:{own}"], []),
    }
    for complaint, (options, command) in attempts.items():
        status, _, errors = person.run(*command, options=["-oExitOnForwardFailure=yes", *options])
        assert status == 255 and complaint in errors
    assert not place.exists()


def test_agent_forwarding_makes_no_socket_on_the_host(server, console):
    console("ssh-agent", *server.guest().ssh("-A")).expect(MENU)
    sockets = psutil.Process(server.process.pid).net_connections("unix")
    assert not any(each.laddr for each in sockets)


def test_without_a_terminal_it_says_so_in_one_line(server):
    status, _, errors = server.guest().run()
    assert status == 1 and errors.count("\n") == 1 and "Use ssh -t" in errors
    dumb = server.guest().visit(TERM="dumb")
    assert dumb.status() == 1 and b"\x1b" not in dumb.output


def test_names_and_term_stay_text_on_screens_and_in_the_log(server):
    watcher = server.guest().in_lobby()
    for name in ("[red]x", "../a", "名前"):
        odd = server.person(name).visit(TERM="x\x1b]0;owned\x07\nFORGED")
        odd.expect(MENU)
        watcher.expect(name)
        odd.send(CTRL_C)
    assert "\x1b" not in server.log and "\nFORGED" not in server.log
    names = json.loads((server.home / "server/register.json").read_text())["names"]
    assert "../a" in names.values() and not (server.home / "server/a").exists()


def test_a_connection_that_never_logs_in_is_closed_and_guests_can_be_barred(serve):
    server = serve("--login-seconds", 1, "--no-guests")
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as silent:
        assert b"You took more than 1 seconds to log in" in silent.makefile("rb").read()
    assert "takes no guests" in server.guest().run("help")[2]


def test_a_busy_port_and_a_bad_keys_file_are_explained(server, cli, tmp_path):
    assert "address already in use" in cli("serve", "--port", server.port).stderr
    (tmp_path / "keys").write_text("not a key\n")
    assert "line 1, is no key" in cli("serve", "--port", 0, "--authorized-keys", "keys").stderr


@pytest.mark.parametrize(
    ("address", "counted"),
    [
        ("127.0.0.9", None),
        ("::1", None),
        ("::ffff:127.0.0.1", None),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:db8::1:2", "2001:db8::/64"),
    ],
)
def test_loopback_is_exempt_and_an_ipv6_network_is_one_address(address, counted):
    assert counted_address(address) == counted
