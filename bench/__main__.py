import argparse
import importlib
import platform

import fastpuzzles

SUITES = ("blocks", "new_tiles", "combos", "tours", "count_tours", "batch", "package", "plot")
OTHER_SUITES = ("check",)

parser = argparse.ArgumentParser(prog="python -m bench", description="Run on an otherwise idle machine.")
parser.add_argument(
    "suites", nargs="*", metavar="SUITE", help=f"of {', '.join(SUITES)} (default: all those), or check"
)
parser.add_argument("--seed", type=int, default=0, help="draws other boards")
options = parser.parse_args()
if unknown := set(options.suites) - {*SUITES, *OTHER_SUITES}:
    parser.error(f"no such suite: {', '.join(unknown)}")

print(f"fastpuzzles {fastpuzzles.__version__}, Python {platform.python_version()}, {platform.machine()}")
for suite in options.suites or SUITES:
    importlib.import_module(f"bench.{suite}").report(options.seed)
