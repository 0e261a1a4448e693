"""The page works in real WebKit and Firefox, by their own pointer and keyboard."""

import pytest

from tests.support.layout.screen import Screen
from tests.support.layout.walks import to_first_drawing, to_first_throw
from tests.support.moves import reveals
from tests.support.waiting import wait_until
from tests.support.windows import ENGINES

# Selenium's own `Remote` passes the argument that it warns of.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

NAMES = ("Mara", "Bram")

# How many pixels of the map's canvases are dark.
INK = """[...document.querySelectorAll("main canvas")].reduce((sum, canvas) => {
    if (!canvas.width || !canvas.height) return sum;
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const {data} = copy.getImageData(0, 0, canvas.width, canvas.height);
    for (let at = 0; at < data.length; at += 4) sum += data[at] < 80 && data[at + 3] > 200;
    return sum;
}, 0)"""


@pytest.fixture(params=ENGINES)
def screen(request, server, tmp_path):
    with ENGINES[request.param]() as window:
        window.start(tmp_path).resize(1000, 700)
        yield Screen(window, server)


def start(screen, api, game):
    seats = api.seated(game, NAMES, start=False)
    screen.watch(seats[0])
    screen.press("main button")
    seats[1].wait_for(lambda snapshot: snapshot["started"])
    return seats


def draw_and_reload(screen, mara, bram):
    to_first_drawing([mara, bram])
    screen.watch(mara)
    screen.wait_for("pen in hand")
    blank = screen.window.evaluate(INK)
    x, y = screen.middle("map")
    screen.window.drag([(x - 40, y), (x - 20, y + 25), (x + 10, y + 10), (x + 40, y + 30)])
    (mark,) = wait_until(bram.marks, "the stroke")
    assert (mark["kind"], mark["seat"]) == ("stroke", mara.seat)

    screen.window.reload()
    # Only the seat that has to draw is handed the pen.
    screen.wait_for("pen in hand")
    wait_until(lambda: screen.window.evaluate(INK) > blank + 50, "the stroke to be painted again")


def throw(screen, mara, bram):
    to_first_throw([mara, bram])
    bram.act("throw", hand="scissors")
    screen.watch(mara)
    screen.press("rock")
    (reveal,) = wait_until(lambda: reveals(bram), "the reveal")
    assert reveal["details"]["hands"] == {mara.seat: "rock", bram.seat: "scissors"}
    assert "Scissors" in screen.text("results")


def write_a_fact(screen, mara, bram):
    mara.act("set_theme", slot=1, name="Debt", cost=1)
    for seat in (mara, bram):
        seat.act("buy_in", tokens=5)
    if bram.prompt("pass"):
        bram.act("pass")
    screen.watch(mara)
    screen.press("move's line")
    screen.window.type("It rains.")
    screen.press("main button")
    assert (
        bram.wait_for(lambda snapshot: snapshot["view"]["facts"])["view"]["facts"][0]["text"] == "It rains."
    )
    assert "It rains." in screen.text("fact")


def grow_a_line_and_go_back(screen):
    box = "document.querySelector('.composer textarea')"
    one_line = screen.window.evaluate(f"({box}.focus(), {box}.offsetHeight)")
    screen.window.type("The wind rose over the low field all night long.")
    wait_until(lambda: screen.window.evaluate(f"{box}.offsetHeight") > one_line, "the story's box to grow")
    screen.press("menu")
    screen.wait_for("dialog")
    screen.window.evaluate("history.back()")
    wait_until(lambda: not screen.has("dialog"), "Back to close the menu")
    assert screen.has("menu")


def test_both_games_start_and_take_a_stroke_a_reload_a_throw_and_a_fact(screen, api):
    """One test, as starting the browser is much of the cost."""
    seats = start(screen, api, "haven-swirl")
    draw_and_reload(screen, *seats)
    throw(screen, *seats)
    write_a_fact(screen, *start(screen, api, "haze"))
    grow_a_line_and_go_back(screen)
