import json
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.console import ENTER

ROOT = Path(__file__).parent.parent


def test_the_wheel_plays_away_from_the_checkout_with_its_maps_and_house_scores(
    tmp_path, arcade, cli
):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    (site / "termarcade/maps/keep.shoot").rename(site / "termarcade/maps/only-here.shoot")

    assert cli("map", "check", "only-here", PYTHONPATH=str(site)).returncode == 0
    assert any(
        entry["house"] for entry in json.loads(cli("scores", "--json", PYTHONPATH=str(site)).stdout)
    )
    console = arcade(PYTHONPATH=str(site))
    console.expect("Champions")
    console.send(ENTER * 2)
    console.expect("HP 100")
