"""Writes SVG. A picture carries its own background, so it reads on a light or a dark page."""

from html import escape

PAPER, INK = "#faf8f2", "#22201c"


def element(name: str, content: str = "", **attributes: object) -> str:
    """`content` is markup. Underscores in attribute names become hyphens."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(f"{value:g}" if isinstance(value, float) else str(value))}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def text(words: object, x: float, y: float, size: float, **attributes: object) -> str:
    """Text whose middle is at the height `y`."""
    return element("text", escape(str(words)), x=x, y=y + 0.35 * size, font_size=size, **attributes)


def text_width(words: str, size: float) -> float:
    """An estimate that is enough for the common sans-serif fonts."""
    return 0.58 * size * len(words)


def document(
    width: float, height: float, title: str, parts: list[str], unit: str = "", paper: str = PAPER
) -> str:
    background = element("rect", width=width, height=height, rx=8, fill=paper)
    return element(
        "svg",
        "\n".join([element("title", escape(title)), background, *parts]),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=f"{width:g}{unit}",
        height=f"{height:g}{unit}",
        style="max-width: 100%; height: auto",
        role="img",
        font_family="Helvetica, Arial, sans-serif",
        fill=INK,
    )
