"""Prints measurements as Markdown tables. The SSH server's are in `python -m benchmarks.load`."""

import argparse

from benchmarks import endurance, frames, paths, play, screens

USUAL = (paths.paths, play.crowds, play.games, play.latency, frames.busiest, play.launch, play.rest)
LONG = (screens.screens, play.sizes, endurance.hour, endurance.hundred)
PARTS = {part.__name__: part for part in (*USUAL, *LONG)}

parser = argparse.ArgumentParser(
    "python -m benchmarks",
    description=__doc__,
    epilog="\n".join(f"{name:8} {part.__doc__}" for name, part in PARTS.items()),
    formatter_class=argparse.RawDescriptionHelpFormatter,
)
parser.add_argument("parts", nargs="*", metavar="PART", help="as below; by default, down to rest")
parser.add_argument("--seed", type=int, default=1)
arguments = parser.parse_args()
if unknown := set(arguments.parts) - PARTS.keys():
    parser.error(f"there is no part called {unknown.pop()}")
for part in [PARTS[name] for name in arguments.parts] or USUAL:
    part(arguments.seed)
