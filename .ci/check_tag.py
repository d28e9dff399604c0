"""Fails unless a tag names the package's version, and the changelog has that version.

python .ci/check_tag.py TAG
"""

import runpy
import sys
from pathlib import Path

(tag,) = sys.argv[1:]
version = runpy.run_path("src/fastpuzzles/_version.py")["__version__"]
if tag != f"v{version}":
    sys.exit(f"the tag is {tag}, but the version is {version}")
if f"## {version}" not in Path("CHANGELOG.md").read_text("utf-8").splitlines():
    sys.exit(f"CHANGELOG.md has no section for {version}")
