"""Follows docs/adding-a-game.md to the letter."""

import json
import re
import shutil
from pathlib import Path

from tests.console import ENTER, LEFT

ROOT = Path(__file__).parent.parent


def test_the_game_on_the_page_gets_a_cabinet_boards_and_flags(tmp_path, arcade, cli):
    # Programs are run from tmp_path, so this copy is the one that they import.
    for folder in ("termarcade", "maps", "leaderboards"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    page = (ROOT / "docs" / "adding-a-game.md").read_text()
    (tmp_path / "termarcade/games/catch").mkdir()
    for name, code in re.findall(r"`(\S+\.py)`\n\n```python\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).write_text(code)
    games = tmp_path / "termarcade/games/__init__.py"
    games.write_text(games.read_text().replace('"tanks",', '"tanks", "catch",'))

    demo = json.loads(cli("demo", "catch", "--headless", "--seed", "1", "--speed", "30").stdout)
    assert demo["over"] and demo["score"] > 3 and demo["options"] == {"speed": 30}

    console = arcade()
    console.expect("Champions")
    console.send(LEFT)
    console.expect("CATCH", "Do not let it land.")
    console.send(ENTER + ENTER + LEFT)
    console.expect("Player has caught 0", "Player: place 1 of 1 on Speed 20")
    (entry,) = json.loads(cli("scores", "catch", "--json").stdout)
    assert (entry["board"], entry["name"]) == ("speed-20", "Player")
