"""The shared screens, as a player meets them."""

import re
import signal
from datetime import UTC, datetime

import pytest

from termarcade.games import GAMES
from termarcade.storage.boards import Boards
from termarcade.storage.scores import BoardKey, Entry, new_id, now
from tests.console import CTRL_C, DOWN, ENTER, ESC, RIGHT, TAB


def test_enter_twice_is_in_a_game_even_when_typed_ahead(arcade):
    console = arcade()
    console.until(lambda: console.output)
    console.send(ENTER * 2)
    console.expect("HP 100", "Esc pause")


def test_the_menu_opens_help_and_takes_a_games_number_wherever_the_focus_is(arcade):
    console = arcade()
    console.expect("Champions")
    console.send(RIGHT + DOWN + "\x1bOP")
    console.expect("How to play Universe")
    console.send("\x1b[27u5")
    console.expect("Seat 4", "(normal)")


def test_a_custom_game_is_played_ranked_played_again_and_found_after_a_restart(
    start_screen, arcade, deathtrap, scores
):
    console = start_screen(1)
    console.click_on("Custom game")
    console.expect("Spawn interval", "Baby Zombie")
    console.send("cell.shoot" + TAB * 4 + "1" + TAB + "M" + ENTER)
    console.expect("Play again", "Player: place 1 of 1")
    console.click_on("High scores")
    console.expect("Player ◂ you", datetime.now(UTC).strftime("%Y-%m-%d"))
    console.send(ENTER)
    console.expect("of 2 on cell.shoot")
    console.send(CTRL_C)
    assert console.status() == 0
    assert len(scores()) == 2
    again = arcade()
    again.click_on("High scores")
    again.expect("Easy")
    again.send(RIGHT * 3)
    again.until(lambda: again.text.count("Player") == 2, "both scores")


def test_the_score_is_on_disk_by_the_game_over_screen(lost_game, scores):
    lost_game().process.send_signal(signal.SIGKILL)
    assert [entry["name"] for entry in scores()] == ["Player"]


def test_esc_twice_quits_and_saves_nothing(arcade, home):
    console = arcade("play", "shoot")
    console.expect("Esc pause")
    console.send(ESC + ESC)
    console.expect("Daily challenge")
    console.send(CTRL_C)
    assert console.status() == 0
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_hammering_fire_neither_types_a_name_nor_dismisses_game_over(
    arcade, deathtrap, home, scores
):
    home.mkdir()
    (home / "preferences.ini").write_text("keys.shoot.1.fire-up = enter\n")
    console = arcade("play", "shoot", *deathtrap, "--seed", "1")
    console.expect("Esc pause")

    def hammer(until):
        console.until(lambda: console.send(ENTER + " j") or until(), "the hammering to end")

    hammer(lambda: ": place " in console.text)
    blows = iter(range(10, -1, -1))
    hammer(lambda: not next(blows))
    console.click_on("High scores")
    console.expect("Player ◂ you")
    assert len(scores()) == 1


@pytest.mark.parametrize("name", ["[red]x", "../a", "名前"])
def test_renaming_comes_after_saving_and_names_stay_text(lost_game, scores, name):
    console = lost_game()
    console.click_on("Rename")
    console.expect("A new name")
    console.send(name + ENTER)
    console.expect(f"{name}: place 1 of 1")
    assert [entry["name"] for entry in scores()] == [name]


def test_either_of_two_at_one_keyboard_can_be_renamed(arcade, tmp_path, scores):
    (tmp_path / "brief.ini").write_text("Players=2\nPointsToWin=1\nEndingDelay=0\nFreezeTime=0\n")
    console = arcade("play", "tanks", "--bots", "0", "--settings", "brief.ini", "--seed", "1")
    console.until(lambda: console.send("e") or "Rename" in console.text, "the end of the match")
    console.click_on("Rename")
    console.expect("2  Player 2")
    console.send(DOWN + ENTER)
    console.expect("A new name for Player 2")
    console.send("Bo" + ENTER)
    console.until(lambda: {entry["name"] for entry in scores()} == {"Player", "Bo"})


def test_an_escape_code_in_a_name_never_reaches_the_terminal(lost_game):
    console = lost_game("--name", "a\x1b]0;x\x07b")
    console.expect("a?]0;x?b: place")
    assert b"\x1b]" not in console.output and b"\x07" not in console.output


def test_the_name_is_typed_on_the_start_screen_shown_in_play_and_remembered(start_screen):
    console = start_screen(3)
    console.send(DOWN + "Ann" + ENTER)
    console.expect("Ann", "Esc pause")
    console.send(CTRL_C)
    console.status()
    start_screen(1).expect("Ann")


def test_a_bad_option_or_map_is_explained_and_nothing_typed_is_lost(start_screen, tmp_path):
    (tmp_path / "bad.shoot").write_text("\n P\tx")
    console = start_screen(1)
    console.click_on("Custom game")
    console.expect("Spawn interval")
    console.send("bad.shoot" + TAB * 4 + "1000" + ENTER)
    console.expect("Line 2, column 3: a tab", "Your HP cannot be '1000'")
    console.send(ESC)
    console.click_on("Custom game")
    console.expect("bad.shoot", "1000")


def test_a_map_is_chosen_from_a_list_or_browsed_for(start_screen, deathtrap):
    console = start_screen(1)
    console.click_on("Custom game")
    console.click_on("Choose")
    console.expect("keep.shoot")
    console.send(ENTER)
    console.until(lambda: re.search(r"Map +catacombs.shoot", console.text))
    console.click_on("Browse")
    console.expect("cell.shoot", "Open", "Cancel")
    console.click_on("cell.shoot")
    console.click_on("Open")
    console.until(lambda: re.search(r"Map .*cell.shoot", console.text))


def test_a_settings_file_is_edited_in_a_form_that_keeps_its_comments(start_screen, tmp_path):
    (mine := tmp_path / "mine.ini").write_text("# for Fridays\nPlayers=3  ; cosy\n")
    console = start_screen(5)
    console.click_on("Custom game")
    console.expect("Edit…")
    console.send("mine.ini")
    console.click_on("Edit…")
    console.expect("Enter save")
    console.send("9" + ENTER)
    console.expect("cannot be '9'")
    console.send("\x7f2" + ENTER)
    console.expect("Edit…")
    assert mine.read_text().startswith("# for Fridays\nPlayers=2  ; cosy\n")


def test_a_damaged_board_is_kept_aside_and_the_player_is_told(lost_game, home):
    lost_game().close()
    (board,) = (home / "leaderboards").glob("*.json")
    board.write_text("{oops")
    lost_game().expect("damaged")
    assert [path.read_text() for path in board.parent.glob("*damaged*")] == ["{oops"]


def test_a_score_that_cannot_be_saved_is_said_so_and_saved_when_it_can_be(
    arcade, deathtrap, home, scores
):
    home.mkdir()
    (home / "leaderboards").write_text("in the way")
    console = arcade("play", "shoot", *deathtrap)
    console.expect("not saved yet")
    (home / "leaderboards").unlink()
    console.send(CTRL_C)
    assert console.status() == 0
    assert len(scores()) == 1


def test_a_row_far_down_the_board_is_in_sight(arcade, lost_game, home, scores):
    lost_game().close()
    key = BoardKey("shoot", scores()[0]["board"], "Cell")
    Boards(home / "leaderboards").save(
        key, [Entry(f"n{n}", id=new_id(), score=n + 1, when=now()) for n in range(5000)]
    )
    console = lost_game("--name", "Last")
    console.click_on("High scores")
    console.until(lambda: re.search(r"▸ 5,002 +Last ◂ you", console.text))


@pytest.mark.parametrize("number", range(1, len(GAMES) + 1))
def test_every_game_has_help_and_a_daily_challenge_with_its_own_board(start_screen, scores, number):
    console = start_screen(number)
    console.click_on("How to play")
    console.expect("KEYS")
    console.send(ESC)
    console.click_on("Daily challenge")
    console.expect("Esc pause")
    console.process.terminate()
    console.status()
    (entry,) = scores()
    assert (entry["game"], entry["board"]) == (
        [*GAMES][number - 1],
        f"daily-{datetime.now(UTC).date()}",
    )


def test_sudden_deaths_are_behind_a_spoiler_warning(start_screen):
    console = start_screen(5)
    console.click_on("How to play")
    console.expect("Show spoilers")
    console.send("\x1b[F")
    console.expect("Spoilers!")
    console.click_on("Show spoilers")
    console.send("\x1b[F")
    console.expect("Supernova")


def test_the_buttons_on_a_canvas_pause_resume_and_quit(arcade):
    console = arcade("play", "watchout", size=(120, 40))
    console.until(lambda: console.send(" ") or "Start/Pause" in console.text, "the first level")
    for gone in (False, True, False):
        console.click_on("Start")
        (console.expect_gone if gone else console.expect)("Enter resumes")
    console.click(*max((line.rfind("Quit"), y) for y, line in enumerate(console.lines)))
    console.expect("Daily challenge")


def test_champions_lead_to_a_page_with_a_players_bests_and_plot(arcade, home):
    boards = Boards(home / "leaderboards")
    for key in (BoardKey("shoot", "hard", "Hard"), BoardKey("lemmings", "standard", "Standard")):
        boards.save(
            key, [Entry("Ann", id=new_id(), score=n * 10**4, when=now()) for n in (1, 3, 2)]
        )
    console = arcade()
    console.click_on("Champions")
    console.click(*console.until(lambda: console.find("Ann")))
    console.send(ENTER)
    console.expect("Ann: 50 points", "Tribute to Lemmings", "30,000 ┤", "3 games")


def test_a_demonstration_plays_itself_and_saves_nothing(arcade, deathtrap, scores):
    console = arcade("demo", "shoot", *deathtrap, "--seed", "1")
    console.expect("Watching", "Play again")
    assert scores() == []
