from pathlib import Path

import pytest

from termarcade.engine.options import Refusal
from termarcade.games import GAMES
from termarcade.storage.preferences import Preferences


@pytest.fixture
def file(tmp_path):
    return tmp_path / "preferences.ini"


def load(file, content=None):
    if content is not None:
        file.write_bytes(content)
    return Preferences(file, GAMES.values())


def test_with_no_file_the_defaults_apply_and_nothing_is_written(file):
    chosen = load(file)
    chosen.change({"name": "Player", "volume": ""}).result()
    assert (chosen["volume"], chosen["keys.shoot.1.up"], chosen.problems) == (70, "w up", [])
    assert not [*file.parent.iterdir()]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(("name", name) for name in ("[red]x", "../a", "名前", "#1 ; a", '"Q"', "'a' #\"b\" #")),
        *(("keys.shoot.1.nova", keys) for keys in (";", "#", "a ;", '" #', "' \"", "= [")),
    ],
)
def test_a_change_is_there_after_a_restart(file, name, text):
    load(file).change({name: text}).result()
    assert load(file)[name] == text


def test_a_name_loses_its_control_codes_and_is_measured_in_cells(file):
    chosen = load(file)
    chosen.change({"name": "\x1b[2J\n a", "name2": "名" * 8}).result()
    assert chosen["name"] == "?[2J a"
    for bad in ("名" * 9, " ", "\u200b", "a" + "\u0489" * 99):
        with pytest.raises(Refusal, match="1 to 16 cells"):
            chosen.change({"volume": "5", "name": bad})
    assert chosen["volume"] == 70


def test_each_mistake_is_named_and_the_rest_applies(file):
    content = b"volume = 900\nsuond = off\nbell\nname = Ren\xe9\nkeys.shoot.1.up = esc\nSound = OFF"
    chosen = load(file, content)
    assert (chosen["volume"], chosen["name"], chosen.is_on("sound")) == (70, "Player", False)
    causes = ("0 to 100", "'suond'", "name = value", "UTF-8", "'esc'")
    for line, (problem, cause) in enumerate(zip(chosen.problems, causes, strict=True), 1):
        assert problem.startswith(f"preferences.ini, line {line}: ")
        assert cause in problem


def test_saving_keeps_comments_mistakes_and_another_windows_changes(file):
    first, second = load(file, b"# mine\nsuond = off\nvolume = 5  # quiet\n"), load(file)
    first.change({"volume": "6"}).result()
    second.change({"bell": "on"}).result()
    assert file.read_bytes() == b"# mine\nsuond = off\nvolume = 6  # quiet\nbell=on\n"


def test_blank_text_restores_the_default(file):
    load(file, b"volume=5\n").change({"volume": ""}).result()
    assert load(file)["volume"] == 70


def test_a_huge_file_is_named_and_never_overwritten(file):
    chosen = load(file, huge := b"#" * 10**5)
    assert "64 kB" in chosen.problems[0]
    assert isinstance(chosen.change({"volume": "5"}).exception(), Refusal)
    assert (chosen["volume"], file.read_bytes()) == (5, huge)


def test_preferences_of_format_1_always_open():
    chosen = load(Path(__file__).parent / "fixtures" / "preferences-1.ini")
    assert not chosen.problems
    names = ("name", "colours", "volume", "keys.shoot.1.nova")
    assert [chosen[name] for name in names] == ["名前", "256", 40, "; space"]
