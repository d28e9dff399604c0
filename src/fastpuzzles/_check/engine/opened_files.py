"""Finds the file that a program tries to read in place of its standard input."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath

MISSING_FILE_ERRORS = (
    re.compile(r"FileNotFoundError: .*?: (?P<quote>['\"])(?P<name>.+)(?P=quote)"),  # Python
    re.compile(r"FileNotFoundException: (?P<name>.+) \("),  # Java
    re.compile(r"NoSuchFileException: (?P<name>.+)"),
    re.compile(r"ENOENT: .*?, open '(?P<name>.+)'"),  # JavaScript
)
LIKELY_NAME = re.compile(r"(?P<name>[\w./-]{0,80}\w\.(?:txt|inp?))\b")
LITERAL = r"""["'](?P<name>[^"'\n]+)["']"""
# C and C++ say nothing of a missing file, and other languages can catch the error. The source still shows it.
OPENINGS = (
    re.compile(rf"""\b(?:f|fre)?open\s*\(\s*{LITERAL}\s*,\s*["']r"""),
    re.compile(rf"\bifstream\s+\w+\s*[({{]\s*{LITERAL}"),
    re.compile(rf"\b(?:FileReader|FileInputStream|readFileSync|Scanner\s*\(\s*new\s+File)\s*\(\s*{LITERAL}"),
    re.compile(rf"(?<![.\w])open\s*\(\s*{LITERAL}\s*(?:\)|,\s*encoding)"),
    # The name may be kept in a variable, or opened in some other way.
    re.compile(r"""["'](?P<name>[\w./:\\-]*\w\.(?:txt|inp?|dat|csv))["'](?!\s*,\s*["'][wa])""", re.IGNORECASE),
)
NOT_AN_INPUT = re.compile(r"^/dev/|^/proc/|(?<![a-z])out(?:put)?(?![a-z])", re.IGNORECASE)
PYTHON_COMMENT = re.compile(r"#[^\n]*")
C_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
C_CONDITIONAL = re.compile(r"#\s*if.*?#\s*endif", re.DOTALL)
C_STRING_MACRO = re.compile(r'#\s*define\s+(\w+)\s+("[^"\n]*")')


def opened_file(source: Path | None, messages: str, given: str | None = None) -> str | None:
    """Return its name, unless the program opens the file `given`, in which it gets its input."""
    guesses = _names([LIKELY_NAME], messages) + (_names(OPENINGS, _code(source)) if source else [])
    names = _names(MISSING_FILE_ERRORS, messages) or [name for name in guesses if not NOT_AN_INPUT.search(name)]
    if not names or (given and PurePath(given) in map(PurePath, names)):
        return None
    return names[0]


def _names(patterns: Iterable[re.Pattern[str]], text: str) -> list[str]:
    return [found["name"] for pattern in patterns for found in pattern.finditer(text)]


def _code(source: Path) -> str:
    text = source.read_text("utf-8", "replace")
    if source.suffix.lower() == ".py":
        return PYTHON_COMMENT.sub(" ", text)
    code = C_COMMENT.sub(" ", text)
    code = C_CONDITIONAL.sub(" ", code)  # which may not have been compiled
    # Contest programs write freopen(TASK ".inp", ...).
    macros = dict(C_STRING_MACRO.findall(code))
    code = re.sub(r"\w+", lambda word: macros.get(word[0], word[0]), code)
    return re.sub(r'"[ \t]*"', "", code)


def file_advice(name: str) -> str:
    paths = (PurePosixPath(name), PureWindowsPath(name))
    if any(path.anchor or ".." in path.parts for path in paths):  # --input-file would refuse it
        return f"read standard input, not {name}"
    word = name if re.fullmatch(r"[\w./-]+", name) else f'"{name}"'
    return f"read standard input, or pass --input-file {word}"
