"""What the host can do to a running server."""

import signal

from tests.console import PATIENCE
from tests.server.hosting import MENU, PLAYING, eventually


def test_sigterm_saves_running_scores_restores_terminals_and_keeps_the_host_key(serve):
    server = serve()
    playing, away = server.person(), server.person()
    dropped = away.visit("universe")
    consoles = [playing.visit("lemmings", kitty=True), server.guest().visit()]
    for console, text in zip([dropped, *consoles], (PLAYING, PLAYING, MENU), strict=True):
        console.expect(text)
    dropped.close()
    eventually(lambda: f"'{away.name}' left" in server.log)
    server.process.send_signal(signal.SIGTERM)
    assert server.process.wait(PATIENCE) == 0
    for console in consoles:
        console.status()
        assert b"The arcade is closing" in console.output and not console.modes_left_on()

    playing.server = away.server = reopened = serve("--return-seconds", 1)
    assert reopened.greeting.splitlines()[1] == server.greeting.splitlines()[1]
    assert len(playing.scores()) == len(away.scores()) == 1

    # A seat that nobody comes back for is given up, with its score saved.
    dropped = away.visit("universe")
    dropped.expect(PLAYING)
    dropped.close()
    eventually(lambda: len(away.scores()) == 2)
    away.visit().expect(MENU)


def test_a_ban_shows_a_player_out_and_keeps_them_out_until_it_is_lifted(server):
    person = server.person()
    console = person.visit()
    console.expect(MENU)
    assert "banned" in server.host("ban", person.name)
    assert console.status() == 1 and b"This key is banned" in console.output
    assert "banned" in person.run("scores")[2]
    server.host("unban", person.key.get_fingerprint())
    assert person.run("scores")[0] == 0


def test_a_freed_name_can_be_taken_by_another_key(server):
    console = server.person("Wanted").visit()
    console.expect(MENU)
    server.host("free-name", "wanted")
    assert console.status() == 1 and b"freed your name" in console.output
    server.person("Wanted").in_lobby().expect("Wanted (you)")


def test_a_removed_score_leaves_the_running_servers_boards(server):
    guest = server.guest()
    console = guest.visit("universe")
    console.expect(PLAYING)
    console.close()
    assert "Removed" in server.host("remove-score", eventually(guest.scores)[0]["id"])
    assert not guest.scores()
