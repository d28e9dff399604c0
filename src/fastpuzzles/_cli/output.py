"""How the commands write JSON, pictures and drawings."""

import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .._scene.scene import Picture


def print_json(**fields: object) -> None:
    import json

    print(json.dumps(fields))


def check_picture_name(file: str) -> None:
    check_output_name("--svg", "picture", file, (".svg",))


def check_output_name(option: str, what: str, file: str, suffixes: tuple[str, ...]) -> None:
    purpose = f"{option} takes the name of the {what} to write"
    if file == "-":
        raise ValueError(f"{purpose}, and not -")
    folder, name = os.path.split(file)
    if not name or os.path.isdir(file):
        raise ValueError(f"{purpose}, not the folder {file!r}")
    if folder and not os.path.isdir(folder):
        raise ValueError(f"{option} cannot write {file}: there is no folder {folder}")
    if _holds_other_text(file):
        raise ValueError(f"{purpose}, and will not overwrite {file}, which is no {what}")
    # A link is written through, so the name that it leads to must suit as well.
    for path in (file, os.path.realpath(file)):
        if path.lower().endswith(suffixes):
            continue
        if os.path.isfile(path):  # `--svg board.txt` is a likely slip, and must not cost the board
            raise ValueError(f"{purpose}, and will not overwrite {path}")
        if os.path.splitext(path)[1]:
            file_format = suffixes[0].lstrip(".").upper()
            raise ValueError(
                f"{option} writes {file_format}, so the name must end in {suffixes[0]}, unlike {path}"
            )


def _holds_other_text(file: str) -> bool:
    """Puzzles may be kept under any name, and a pipe hides which file they came from."""
    if not os.path.isfile(file):
        return False
    with open(file, "rb") as stream:
        return stream.read(1) not in (b"", b"<")


def check_is_not_input(option: str, file: str, input_file: str) -> None:
    """Files are compared and not their names, which sees through links and a redirected standard input."""
    if not os.path.isfile(file) or (input_file == "-" and sys.stdin is None):
        return
    try:
        source = os.fstat(sys.stdin.fileno()) if input_file == "-" else os.stat(input_file)
    except OSError:  # the input is no file, or the reader will say what is wrong with it
        return
    if os.path.samestat(source, os.stat(file)):
        raise ValueError(f"{option} will not overwrite {file}, which is the input; choose another name")


def write_picture(file: str, picture: "Picture") -> None:
    from .._scene.svg import draw

    write_svg(file, draw(picture))


def write_svg(file: str, picture: str) -> None:
    from .._common.files import write_whole

    write_whole(file, picture + "\n")


def show(picture: "Picture") -> None:
    """Draw with rich, but write as `print` does, so that a closed pipe ends every command alike."""
    from rich.console import Console

    from .._scene import terminal

    sys.stdout.flush()  # or rich would, and exit with 1 at a closed pipe
    console = Console(highlight=False)
    if console.legacy_windows:
        terminal.show(console, picture)
        return
    with console.capture() as capture:
        terminal.show(console, picture)
    print(capture.get())
