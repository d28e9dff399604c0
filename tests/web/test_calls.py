"""What holds for every game. Each has a file of its own for the rest."""

import json
from pathlib import Path
from urllib.parse import quote, unquote_plus
from xml.etree import ElementTree

import pytest

from fastpuzzles._puzzles import PUZZLES
from fastpuzzles._web.calls import call

# Version 1 of the links, as people have stored them, and the squares that each must go on showing.
STORED = {
    "v=1&puzzle=zip&board=1%7C+.+.%0A.+3_+.%0A2+.+.&links=0.0.1.0": "1.. .3. 2..",
    "v=1&puzzle=hidato&board=2+3%0A1+.+5%0A.+.+6&numbers=1.0.2": "1.5 2.6",
    "v=1&puzzle=numbrix&board=1+3%0A1+.+.&edit=1": "1..",
    "v=1&puzzle=blocks&board=2+0+2%0A4+0+0%0A0+0+0&moves=2&played=l": "4.. 4.. ...",
    "v=1&puzzle=combos&board=2+3%0AORG%0ABRG&color=R&teleport=1&recolor=1&neighbors=4&end=1.2": "ORG BRG",
    "v=1&puzzle=combos&board=1+2%0ARR&free_start=1": "RR",
}
ZIP = next(iter(STORED))
STORED_CALLS = json.loads((Path(__file__).parent / "links-v1.json").read_text("utf-8"))
GAMES = [name for puzzle in PUZZLES for name in puzzle.games]


def ask(link, action, **fields):
    return json.loads(call(json.dumps({"link": link, "action": action, "seconds": 10, **fields})))


def picture(reply):
    return " ".join("".join(square["text"] or "." for square in row) for row in reply["scenes"][0]["squares"])


@pytest.mark.parametrize("link", STORED)
def test_a_stored_link_opens_whole(link):
    reply = ask(link, "open")
    assert picture(reply) == STORED[link]
    assert ask(reply["link"], "open") == reply


@pytest.mark.parametrize("stored", STORED_CALLS, ids=lambda stored: stored["link"][:24])
def test_a_stored_link_asks_what_it_always_did(stored):
    assert ask(stored["link"], "open")["python"] == stored["python"]


@pytest.mark.parametrize("link", STORED)
def test_the_copied_text_reads_back_and_the_copied_python_runs(link, capsys):
    reply = ask(link, "open")
    assert ask(link, "paste", value=reply["text"])["text"] == reply["text"]
    exec(reply["python"], {})
    assert capsys.readouterr().out.startswith(("Tour(status=", "8", "Combo(length="))


@pytest.mark.parametrize("game", GAMES)
def test_a_link_that_is_cut_anywhere_says_so(game):
    link = ask("", "open", first=game)["link"]
    assert link[-1].isalnum()
    for end in range(1, len(link)):
        assert "damaged or was cut short" in ask(link[:end], "open")["error"]


@pytest.mark.parametrize("game", GAMES)
def test_a_link_that_mail_has_encoded_afresh_opens(game):
    link = ask("", "open", first=game)["link"]
    encoded = "&".join(quote(unquote_plus(field), safe="=") for field in link.split("&"))
    assert ask(encoded, "open")["link"] == link


@pytest.mark.parametrize("game", GAMES)
def test_the_saved_picture_is_the_scene_that_is_shown(game):
    reply = ask("", "open", first=game)
    scene = {**reply["scenes"][0], "caption": "<b>Shown</b>"}
    drawn = ask("", "picture", scene=scene, goal=reply["goal"], rules=reply["rules"])["picture"]
    texts = list(ElementTree.fromstring(drawn).itertext())
    assert reply["goal"] in texts
    assert {square["text"] for row in scene["squares"] for square in row} - {""} <= set(texts)


@pytest.mark.parametrize(
    ("link", "action", "fields", "message"),
    [
        ("v=3&puzzle=zip", "open", {}, "needs a newer fastpuzzles"),
        ("v=1&puzzle=chess", "open", {}, "unknown puzzle"),
        (ZIP[:-2], "open", {}, "groups of 4 numbers"),
        (ZIP, "_write", {}, "no action"),
        (ZIP, "paste", {"value": "1 " * 300_000}, "too much text"),
        (ZIP, "picture", {"scene": {}}, "cannot be drawn"),
    ],
    ids=range(6),
)
def test_a_refusal_names_its_cause(link, action, fields, message):
    assert message in ask(link, action, **fields)["error"]


@pytest.mark.parametrize("game", GAMES)
def test_a_link_opens_with_the_punctuation_of_its_sentence(game):
    link = ask("", "open", first=game)["link"]
    assert ask(f"{link}).", "open")["link"] == link


@pytest.mark.parametrize("fields", ["&ratings=1", "&edit=1"])
def test_a_shared_2048_does_not_open_on_its_ratings(fields):
    reply = ask(f"v=1&puzzle=2048&board=[[2,0],[0,2]]{fields}", "open")
    assert reply["is_judged"]
    assert not ask(reply["shared_link"], "open")["is_judged"]


def test_a_line_outlasts_a_game_of_another_kind():
    link = before = ask(ZIP, "open")["link"]
    for kind in ("hidato", "zip"):
        link = ask(link, "mode", value="edit")["link"]
        link = ask(link, "set", name="kind", value=kind)["link"]
        link = ask(link, "mode", value="play")["link"]
    assert link == before


@pytest.mark.parametrize("points", [[[0, 1], [1, 1]], [[0, 0], [1, 0]]])
def test_a_stroke_that_would_branch_says_why_it_cannot(points):
    link = ask("v=1&puzzle=zip&board=1+.+.%0A.+.+.%0A.+.+2&links=0.0.0.1_0.1.0.2", "open")["link"]
    reply = ask(link, "stroke", tool="line", points=points)
    assert (reply["link"], "cannot branch" in reply["note"]) == (link, True)


def test_a_board_for_another_game_is_called_that():
    reply = ask(ask("", "open", first="blocks")["link"], "paste", value="ORG")
    assert reply["error"].startswith("That was not read as a board for Blocks.")
