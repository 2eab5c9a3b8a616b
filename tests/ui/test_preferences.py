import re

from tests.console import CTRL_C, DOWN, ENTER, ESC, RIGHT

F2 = "\x1bOQ"


def saved(console, home, line):
    file = home / "preferences.ini"
    console.until(lambda: file.exists() and line in file.read_text().replace(" ", ""), line)


def test_a_key_is_remapped_by_pressing_it_with_clashes_shown_and_a_reset(arcade, home):
    console = arcade()
    console.click_on("Preferences")
    console.click_on("Change keys")
    console.expect("Move up")
    console.send(ENTER + "i")
    console.expect("! Fire up", "! Move up")
    console.send(ENTER + "t")
    console.expect_gone("! Fire up")
    saved(console, home, "keys.shoot.1.up=t")

    game = arcade("play", "shoot", size=(107, 39))
    game.expect("TASD move")
    x, y = game.until(lambda: game.find("@"))
    game.send("t")
    game.until(lambda: game.find("@") == (x, y - 1))

    console.click_on("Reset")
    console.expect("W or ↑")
    console.send(CTRL_C)
    console.status()
    arcade("play", "shoot").expect("WASD move")


def test_a_change_applies_at_once_and_is_kept(arcade, home):
    console = arcade()
    console.click_on("Preferences")
    console.expect("Reduced motion")
    console.send("Zoë" + DOWN * 2 + RIGHT * 2)
    console.until(lambda: console.text.isascii() and re.search("ASCII only +< on", console.text))
    console.send(ESC)
    console.expect("Champions")
    saved(console, home, "ascii=on")
    saved(console, home, "name=Zoë")


def test_a_mistake_in_the_file_is_named_and_the_rest_applies(arcade, home):
    home.mkdir()
    (home / "preferences.ini").write_text("volume = loud\nlayout = dvorak\n")
    arcade("play", "shoot").expect("preferences.ini, line 1", ",AOE move")


def test_f2_mutes_during_play(arcade, home):
    console = arcade("play", "shoot")
    console.expect("Esc pause")
    console.send(F2)
    console.expect("Sound off")
    saved(console, home, "sound=off")


def test_a_settings_files_keys_go_by_their_letters_in_the_hints_and_the_help(arcade, home):
    home.mkdir()
    (home / "preferences.ini").write_text("layout = azerty\n")
    (file := home / "keys.ini").write_text("Player2Keys=A,Z,Q,W,N,M\n")
    console = arcade("play", "tanks", "--settings", file, "--seat1", "easy", "--seat2", "human")
    console.expect("AQ drive", "M shoot")
    console.send("\x1bOP")
    console.until(lambda: re.search(r"Z +A +I +T +Forward", console.text), "the keys in the help")
