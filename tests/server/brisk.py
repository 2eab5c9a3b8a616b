"""termarcade, with matches that end in moments, and a key (F9) that crashes a player's app."""

from dataclasses import replace

from termarcade.__main__ import main
from termarcade.games import GAMES
from termarcade.games.tanks.settings import DEFAULTS
from termarcade.ui.menu import Menu

BRIEF = {"PointsToWin": 1, "EndingDelay": 0, "FreezeTime": 0, "BulletSpeed": 40}

if __name__ == "__main__":
    DEFAULTS.values.update(BRIEF)
    GAMES["tanks"] = replace(GAMES["tanks"], table_sizes=(2, 3, 4))
    Menu.key_f9 = lambda menu: 1 / 0
    main()
