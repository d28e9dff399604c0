"""Points the README's links, and the project's URLs, at the repository: PyPI cannot follow relative ones.

python .ci/link_readme.py REPOSITORY_URL COMMIT

It rewrites README.md and pyproject.toml in the current folder, for a release build to use.
"""

import json
import re
import sys
from pathlib import Path

RELATIVE_LINK = re.compile(r"(?P<text>(?P<picture>!?)\[[^\]]*\])\((?![a-z]+:)(?P<target>[^)\s]+)\)")


def main(repository, commit):
    *_, owner, name = repository.split("/")
    manual = f"https://{owner}.github.io/{name}/manual/"

    def absolute(link):
        # The reference is filled in only when the manual is built.
        if link["target"].startswith("docs/api.md"):
            return f"{link['text']}({manual}api.html{link['target'].removeprefix('docs/api.md')})"
        target = f"README.md{link['target']}" if link["target"].startswith("#") else link["target"]
        return f"{link['text']}({repository}/{'raw' if link['picture'] else 'blob'}/{commit}/{target})"

    readme = Path("README.md")
    readme.write_text(RELATIVE_LINK.sub(absolute, readme.read_text("utf-8")), "utf-8")
    urls = {
        "Source": repository,
        "Documentation": manual,
        "Issues": f"{repository}/issues",
    }
    with Path("pyproject.toml").open("a", encoding="utf-8") as project:
        project.write("\n[project.urls]\n")
        project.writelines(f"{name} = {json.dumps(url)}\n" for name, url in urls.items())


if __name__ == "__main__":
    main(*sys.argv[1:])
