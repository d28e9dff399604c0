"""Prints the parts of a release that are fit to publish, as a step's output.

python .ci/choose_parts.py FOLDER

The folder has a subfolder for each part that was built. The sdist goes last, so that pip does not compile it
for a platform whose wheels are on their way.
"""

import json
import subprocess
import sys
from pathlib import Path

CHECK_WHEELS = Path(__file__).with_name("check_wheels")
SDIST = "dist-sdist"
# This is the one platform whose wheels the ordinary CI builds and runs.
REQUIRED = "dist-manylinux-x86_64"


def is_fit(part):
    return subprocess.run([CHECK_WHEELS, part], stdout=sys.stderr).returncode == 0


(folder,) = map(Path, sys.argv[1:])
names = [part.name for part in sorted(folder.iterdir()) if part.name != SDIST and is_fit(part)]
if REQUIRED not in names:
    sys.exit(f"there is no release without {REQUIRED}")
print(f"names={json.dumps([*names, SDIST])}")
