"""Playing together, and watching."""

import signal

from tests.console import ENTER, ESC
from tests.server.hosting import PLAYING, SHARING, choose, eventually, moves

F1 = "\x1bOP"


def in_match(*consoles):
    for console in consoles:
        console.expect_gone("Rematch")
        console.expect_gone("leave the table")
        console.expect(SHARING)


def seated(server, game, **second):
    """Two people in one match, and their terminals."""
    people = server.person(), server.person()
    first, other = people[0].in_lobby(), people[1].in_lobby(**second)
    choose(first, "Open", game)
    choose(other, "Join", people[0].name)
    first.expect("Everyone is here")
    first.send(ENTER)
    in_match(first, other)
    return people, (first, other)


def fight_to_the_end(driver, *others):
    """Every shot bounces, so firing all round soon hits somebody."""

    def over():
        driver.send("ae")
        return "Rematch" in driver.text

    eventually(over, "the end of the match")
    for console in others:
        console.expect("Rematch")


def test_two_play_a_round_of_tanks_and_a_rematch_takes_one_key_each(server):
    people, (first, second) = seated(server, "Tanks", size=(120, 40), COLORTERM=None)
    second.expect(people[0].name, people[1].name)
    fight_to_the_end(first, second)
    assert all(eventually(person.scores) for person in people)
    assert b"38;2;" not in second.output
    first.send(ENTER)
    first.expect("not back yet", "Ready")
    first.send(ENTER + F1)
    first.expect("How to play Tanks")
    second.send(ENTER)
    in_match(first, second)


def test_a_rematch_can_be_started_without_someone_who_is_then_told(server):
    _, (first, second) = seated(server, "Tanks")
    fight_to_the_end(first, second)
    first.send(ENTER)
    first.click_on("Start without them")
    first.expect(PLAYING)
    second.expect("started without you")


def test_bots_take_the_free_seats(server):
    alone = server.guest().in_lobby()
    choose(alone, "Open", "Tanks")
    alone.expect("CPU", "bots take the free seats")
    alone.send(ENTER)
    alone.expect(PLAYING)


def test_universe_waits_for_its_second_player(server):
    alone = server.guest().in_lobby()
    choose(alone, "Open", "Universe")
    alone.expect("Waiting for another player")
    alone.send(ENTER)
    alone.expect("needs 2 players")
    alone.send(ESC)
    alone.expect("HERE")
    alone.expect_gone("Join")


def test_esc_a_tiny_window_or_lag_stops_nobody_else(server):
    people, (first, second) = seated(server, "Universe")
    first.send(ESC)
    first.expect("The match goes on")
    assert moves(second) and moves(second)
    first.resize(40, 10)
    first.expect("Please enlarge")
    assert moves(second) and moves(second)
    first.resize(100, 30)
    first.expect("The match goes on")
    first.process.send_signal(signal.SIGSTOP)
    eventually(lambda: f"'{people[0].name}' has gone quiet" in server.log)
    assert moves(second) and moves(second)
    first.process.send_signal(signal.SIGCONT)
    eventually(lambda: f"'{people[0].name}' is back" in server.log)
    first.send(ESC)
    first.expect("HERE")
    assert moves(second) and SHARING in second.text


def test_a_dropped_players_seat_is_theirs_again_when_they_return(server):
    people, (first, second) = seated(server, "Universe")
    first.close()
    eventually(lambda: f"'{people[0].name}' left" in server.log)
    second.expect(f"{people[0].name} has dropped out")
    assert moves(second)
    back = people[0].visit()
    back.expect(SHARING, people[1].name)
    assert "Watching" not in back.text


def test_a_solo_game_waits_paused_for_its_key(server):
    person = server.person()
    first = person.visit("universe")
    first.expect(PLAYING)
    first.close()
    eventually(lambda: f"'{person.name}' left" in server.log)
    back = person.visit()
    back.expect("Enter resumes")
    back.send(ENTER)
    back.expect_gone("Enter resumes")
    assert moves(back) and not person.scores()


def test_a_link_that_only_falls_silent_pauses_the_game_and_yields_to_a_new_one(server):
    person = server.person()
    first = person.visit("universe")
    first.expect(PLAYING)
    watcher = server.guest().in_lobby()
    choose(watcher, "Watch", person.name)
    watcher.expect("Watching")
    first.process.send_signal(signal.SIGSTOP)
    eventually(lambda: f"'{person.name}' has gone quiet" in server.log)
    back = person.visit()
    back.expect("Enter resumes")
    back.send(ENTER)
    assert moves(watcher)


def test_a_dropped_guests_score_is_saved_and_marked(server):
    guest = server.guest()
    console = guest.visit("lemmings")
    console.expect(PLAYING)
    console.close()
    assert [entry["guest"] for entry in eventually(guest.scores)] == [True]
    assert f"{guest.name} (guest)" in guest.run("scores lemmings")[1]


def test_a_spectator_sees_the_game_cannot_stop_it_and_is_told_when_it_ends(server):
    person, watcher = server.guest(), server.guest().in_lobby()
    player = person.visit("universe")
    choose(watcher, "Watch", person.name)
    watcher.expect("Watching")
    watcher.send(ESC)
    choose(watcher, "Watch", person.name)
    watcher.expect("Watching")
    assert moves(watcher) and moves(player)
    player.send(ESC)
    player.expect("Enter resumes")
    player.send(ESC)
    watcher.click_on("Lobby")
    watcher.expect("HERE")
    watcher.expect_gone("Watch ")


def test_a_match_that_everyone_has_dropped_out_of_goes_on_when_one_returns(server):
    people, consoles = seated(server, "Universe")
    for person, console in zip(people, consoles, strict=True):
        console.close()
        eventually(lambda name=person.name: f"'{name}' left" in server.log)
    back = people[1].visit()
    back.expect(SHARING, people[0].name)
    assert moves(back) and moves(back)
