"""Turns a source file, or the words after `--`, into a command that can be run."""

import os
import re
import shutil
import subprocess
import sys
import warnings
from pathlib import Path, PurePath

from .headers import write_stand_in
from .process import Command

SHOWN_COMPILER_LINES = 20
SCRIPT_SUFFIXES = (".py", ".java", ".js")
JAVA_MAIN = b"\x00\x04main", b"([Ljava/lang/String;)V"
JAVA_PUBLIC_CLASS = re.compile(r"\bpublic\s+(?:final\s+|abstract\s+)?class\s+([\w$]+)")
JAVA_COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*[']""", re.DOTALL
)


class CompileError(ValueError):
    """Its message has several lines."""


def check_file_name(option: str, name: str | None) -> str | None:
    if name is not None:
        path = PurePath(name)
        if path.anchor or ".." in path.parts or not path.name:
            raise ValueError(
                f"{option} takes a name within the program's folder, such as input.txt, not {name!r}"
            )
    return name


def from_words(words: list[str], input_file: str | None, output_file: str | None) -> Command:
    # Left to itself, Windows would look beside this interpreter before it looks in PATH.
    program = shutil.which(words[0])
    if program is None:
        raise ValueError(f"cannot start {words[0]!r}: {_why_not_found(words[0])}")
    scripts = (Path(word) for word in words if word.endswith(SCRIPT_SUFFIXES) and os.path.isfile(word))
    source = next(scripts, None)
    if input_file is None and output_file is None:
        return Command([program, *words[1:]], source=source)

    # The program runs elsewhere, and must still find its own files, modules and classes.
    def anchored(word: str) -> str:
        return os.path.abspath(word) if os.path.exists(word) and word not in (input_file, output_file) else word

    paths = {
        name: os.pathsep.join([os.getcwd(), *filter(None, os.environ.get(name, "").split(os.pathsep))])
        for name in ("CLASSPATH", "PYTHONPATH")
    }
    anchored_words = [os.path.abspath(program), *map(anchored, words[1:])]
    return Command(anchored_words, paths, True, input_file, output_file, source)


def _why_not_found(word: str) -> str:
    if os.path.isfile(word) and Path(word).suffix.lower() in COMPILERS:
        return "give a source file without the --"
    if os.path.isfile(word):
        return "it is not executable" if os.sep in word else f"it is not in PATH; try .{os.sep}{word}"
    if " " in word:
        return "there is no such program; give the command as separate words, without quotes"
    return "there is no such program"


def from_source(file: str, build: Path, input_file: str | None, output_file: str | None) -> Command:
    """Compile into the folder `build`."""
    source = Path(file)
    if source.suffix.lower() not in COMPILERS:
        raise ValueError(
            f"{file} is not a Python, C, C++, Java or JavaScript source file; give any other command after --"
        )
    source.open("rb").close()  # the plainest message for a missing file
    return rebuilt(Command([], {}, True, input_file, output_file, source), source, build, [])


def rebuilt(command: Command, source: Path, build: Path, flags: list[str]) -> Command:
    """Return the command with the words that run the source, once it is compiled with these further flags."""
    # Judges define this, and solutions test for it before they open their own files.
    judge = [] if command.input_file or command.output_file else ["-DONLINE_JUDGE"]
    return command._replace(words=COMPILERS[source.suffix.lower()](source, build, judge + flags))


def _python(source: Path, build: Path, flags: list[str]) -> list[str]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(source.read_bytes(), str(source), "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        raise CompileError(f"{source} does not compile:\n{type(error).__name__}: {error}") from None
    return [sys.executable, "-B", str(source.absolute())]


def _c(source: Path, build: Path, flags: list[str]) -> list[str]:
    program = str(build / "solution.exe")
    _compile(
        source, [_find(source, "gcc", "cc", "clang"), "-O2", *flags, _operand(source), "-o", program, "-lm"]
    )
    return [program]


def _cpp(source: Path, build: Path, flags: list[str]) -> list[str]:
    program = str(build / "solution.exe")
    command = [_find(source, "g++", "c++", "clang++"), "-O2", *flags, _operand(source), "-o", program]
    command += ["-idirafter", str(write_stand_in(build))]  # searched last, so a real header wins
    # Each standard takes names that older programs use, so the newer one is only a second try.
    _compile(source, [*command, "-std=gnu++17"], [*command, "-std=gnu++20"])
    return [program]


def public_java_class(text: str) -> str | None:
    code = JAVA_COMMENT_OR_LITERAL.sub(" ", text)
    for found in JAVA_PUBLIC_CLASS.finditer(code):
        before = code[: found.start()]
        if before.count("{") == before.count("}"):  # it is not a nested class
            return found[1]
    return None


def _java(source: Path, build: Path, flags: list[str]) -> list[str]:
    # Comments in a legacy encoding would stop javac, and it insists on the public class's name.
    text = source.read_text("utf-8-sig", "replace")
    name = public_java_class(text) or "Main"
    (build / f"{name}.java").write_text(text, "utf-8")
    _compile(source, [_find(source, "javac"), "-encoding", "UTF-8", "-d", ".", f"{name}.java"], folder=build)
    mains = [path for path in build.rglob("*.class") if all(mark in path.read_bytes() for mark in JAVA_MAIN)]
    if not mains:
        raise ValueError(f"{source} has no class with a main method")
    main = min(mains, key=lambda path: (path.stem != name, path))
    options = ["-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", str(build)]
    options += [f"{flag}=true" for flag in flags]  # as a property, which Boolean.getBoolean can read too
    return [_find(source, "java"), *options, ".".join(main.relative_to(build).with_suffix("").parts)]


def _javascript(source: Path, build: Path, flags: list[str]) -> list[str]:
    node = _find(source, "node", "nodejs")
    _compile(source, [node, "--check", str(source.absolute())])
    return [node, str(source.absolute())]


COMPILERS = {
    ".py": _python,
    ".c": _c,
    ".cc": _cpp,
    ".cpp": _cpp,
    ".cxx": _cpp,
    ".java": _java,
    ".js": _javascript,
}


def is_c_or_cpp(source: Path) -> bool:
    return COMPILERS[source.suffix.lower()] in (_c, _cpp)


def _operand(source: Path) -> str:
    """A compiler reads a name that begins with - or @ as an option."""
    return os.path.join(os.curdir, source) if str(source)[0] in "-@" else str(source)


def _find(source: Path, *names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise ValueError(f"{source} needs {' or '.join(names)}, which is not installed or not in PATH")


def _compile(source: Path, *attempts: list[str], folder: Path | None = None) -> None:
    complaints = []
    for command in attempts:
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
        )
        if done.returncode == 0:
            return
        complaints.append(done.stdout + done.stderr)
    raise CompileError(
        "\n".join([f"{source} does not compile:", *complaints[0].splitlines()[:SHOWN_COMPILER_LINES]])
    )
