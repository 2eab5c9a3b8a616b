"""The program's entry, and its last word when something goes wrong."""

import gc
import os
import sys

from termarcade.engine.options import Refusal
from termarcade.storage.home import Home


def main() -> None:
    # numpy would otherwise start a thread for every core, for algebra that no game does.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Textual waits one of its frames before it repaints a screen. Short frames make menus prompt.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    try:
        _run()
    except Refusal as refusal:
        sys.exit(str(refusal))
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        try:
            where = f"The details are in {Home.of_user().log_crash(error)}"
        except OSError:
            where = "The details could not be written down."
        sys.exit(f"termarcade crashed: {error!r:.200}\n{where}")


def _run() -> None:
    if len(sys.argv) > 1:
        from termarcade.cli import run

        run()
    else:
        # The quickest way to the menu: no command line to parse, and no garbage yet to collect.
        gc.disable()
        from termarcade.launch import launch

        launch()


if __name__ == "__main__":
    main()
