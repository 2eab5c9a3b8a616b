import re

from tests.console import ENTER, ESC, LEFT, RIGHT, UP


def test_the_last_game_is_watched_from_the_high_scores_with_pause_skip_and_speed(lost_game):
    console = lost_game()
    console.click_on("High scores")
    console.expect("◂ you")
    console.click_on("Watch replay")
    console.expect("Space play")
    console.send("  " + LEFT)
    console.expect("Space play", "0:00/", "HP 1")
    console.send(UP + UP + RIGHT)
    console.expect("4×", "GAME OVER")
    console.send(ESC)
    console.expect("◂ you")


def test_a_top_score_keeps_its_replay_and_a_small_window_pans_over_it(lost_game, arcade, home):
    played = lost_game(size=(120, 40))
    ranked = played.until(lambda: list((home / "replays").glob("shoot.*.replay")))
    console = arcade("replay", ranked[0])
    console.expect("WASD pan")
    assert not re.search("HP [01]", console.text)
    console.send("wwwaaa")
    console.until(lambda: re.search("HP [01]", console.text))
    console.send(ENTER + ESC)
    assert console.status() == 0


def test_a_row_plays_its_own_replay_though_another_window_has_played_since(lost_game, arcade, home):
    console = lost_game()
    last = console.until(lambda: next(home.glob("replays/last.replay"), None)).read_bytes()
    other = arcade("play", "lemmings")
    other.expect("LEVEL 1")
    other.process.terminate()
    other.status()
    assert (home / "replays" / "last.replay").read_bytes() != last
    console.click_on("High scores")
    console.expect("◂ you")
    console.click_on("Watch replay")
    console.expect("WAVE 1")
