"""Each kind of fault is found on a page made to have it, and its harmless lookalikes are not."""

import pytest

from tests.support.layout import check_layout, layout_faults

STYLE = """<!doctype html><style>
    body { margin: 0; font: 16px/20px sans-serif }
    button { display: block; width: 120px; height: 44px }
    .at { position: absolute; top: 0; left: 0 }
    .filled { background: white }
    .panel { height: 100px; overflow: auto }
    .short { width: 40px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
</style>"""
GAP = "<div style='height: 900px'></div>"
GO = "<button>Go</button>"

FAULTY = {
    "under a banner": ("covered", f"{GO}<div class='at filled' style='width: 200px; height: 50px'></div>"),
    "in a dialog": ("covered", f"<dialog>{GO}<p class=at style='width: 99px; height: 40px'></dialog>"),
    "clipped": ("cut off", f"<div style='height: 35px; overflow: hidden'>{GO}</div>"),
    "off the window": ("cut off", "<button style='position: fixed; bottom: -10px'></button>"),
    "in a slit": ("cut off", f"<div class=panel style='height: 14px'>{GO}</div>"),
    "main button": ("out of view", f"<div class=panel>{GAP}<button class='button primary'>Go</button></div>"),
    "awaited seat": ("out of view", f"<div class=panel>{GAP}<p class='seat awaited'>Mara</p></div>"),
    "tall page": ("page scrolls", GAP),
    "wide page": ("page scrolls", "<div style='width: 900px; height: 9px'></div>"),
    "wide label": ("text spills", "<button style='white-space: pre'>Much too long for this button</button>"),
    "tall label": ("text spills", "<p class=filled style='height: 20px'>One<br>Two</p>"),
    "clipped text": ("text cut off", "<p class=short style='text-overflow: clip'>awaited</p>"),
    "shortened status": ("text cut off", "<p class=short>awaited</p>"),
    "two labels": ("text overprints", "<b class=at>Nearby</b><i class=at>Far off</i>"),
    "two pills": ("text overprints", "<b class='at filled'>Rock</b><b class='at filled'>Paper</b>"),
    "svg labels": ("text overprints", "<svg><text y=20>Mara</text><text x=9 y=22>Bram</text></svg>"),
    "narrow heading": ("word broken", "<p style='width: 50px; overflow-wrap: anywhere'>Practice</p>"),
    "bare Hebrew name": ("name not isolated", "<p><b>אביגיל</b>: 3 tokens</p>"),
    "zoomed out": ("text too small", "<p style='scale: 0.3'>A Fact</p>"),
}
SOUND = {
    "scrolled away": f"<div class=panel>{GAP}{GO}</div>",
    "under a sticky footer": f"""<div class=panel><div style='height: 60px'></div>{GO}{GAP}
        <div class=filled style='position: sticky; bottom: 0; height: 25px'>Footer</div></div>""",
    "behind a dialog": f"{GO}<dialog>Hello</dialog>",
    "shortened name": "<p class=short><bdi>Maximiliana</bdi></p>",
    "for screen readers": "<b>Mara</b><b class=at style='clip-path: inset(50%)'>awaited</b>",
    "tight lines": "<p style='line-height: 1'><b>One</b><br><b>Two</b></p>",
    "card over a label": "<svg><text y=16>Haven</text></svg><div class='at filled'>A card</div>",
    "slanted labels": """<svg><g transform='rotate(30)'><text x=30 y=10>Christopher’s land</text>
        <text x=30 y=35>Alexandrina’s land</text></g></svg>""",
    "isolated names": "<p><bdi>אביגיל</bdi>: 3, \u2068عبد\u2069: 4</p>",
    "panned away": f"<div role=application style='height: 20px; overflow: clip'>{GO}</div>",
}


@pytest.fixture(scope="module")
def show(browser):
    with browser.new_page(viewport={"width": 360, "height": 640}) as page:

        def show(body):
            page.set_content(STYLE + body)
            page.evaluate("document.querySelector('dialog')?.showModal()")
            return page

        yield show


@pytest.mark.parametrize("case", FAULTY)
def test_a_fault_is_found(show, case):
    kind, body = FAULTY[case]
    assert {fault.kind for fault in layout_faults(show(body))} == {kind}


@pytest.mark.parametrize("case", SOUND)
def test_a_lookalike_is_let_be(show, case):
    assert layout_faults(show(SOUND[case])) == []


def test_a_page_for_reading_may_scroll_down_but_not_sideways(show):
    check_layout(show(GAP + GO), may_scroll=True)
    with pytest.raises(AssertionError, match="page scrolls: the window by 540 px to the right"):
        check_layout(show(FAULTY["wide page"][1]), may_scroll=True)


def test_the_message_names_the_control_and_its_cover(show):
    (fault,) = layout_faults(show(FAULTY["under a banner"][1]))
    assert str(fault) == 'covered: button "Go" by div.at.filled'


def test_labels_that_are_about_to_be_placed_are_waited_for(show):
    page = show(FAULTY["two labels"][1])
    assert layout_faults(page)
    page.evaluate("setTimeout(() => document.querySelector('i').style.top = '50px', 300)")
    assert layout_faults(page) == []
