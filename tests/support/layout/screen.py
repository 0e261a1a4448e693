"""All that the layout walks and the tests in other engines know of the page's controls."""

import json

from tests.support.layout import SETTLE
from tests.support.pseudo_language import PLAIN_JS
from tests.support.waiting import PATIENCE, wait_until

# Each is a CSS selector, and after " >> " a pattern for its label or text. The last match is taken.
CONTROLS = {
    "main button": ":is(.main-actions, .move-bar) .button.primary",
    "close": "dialog[open] button >> ^Close$",
    "dialog": "dialog[open]",
    "menu": "button >> ^Table menu$",
    "seat": ".seat",
    "rule": ".now button >> Rule",
    "game panel": ".now-link:not(:last-of-type)",
    "story": "button >> ^Story so far",
    "invite": "dialog[open] button >> ^Invite",
    "settings": "dialog[open] button >> ^Table settings",
    "safety": "dialog[open] button >> ^Things to leave out",
    "storybook": "dialog[open] button >> ^Storybook",
    "notices": "dialog[open] button >> ^Turn notices",
    "evening": "dialog[open] button >> ^Stop for tonight",
    "notebook": "button >> ^Notebook and search$",
    "card": ".notebook-row > button",
    "games": "input[name=game]",
    "offline banner": ".banner >> offline",
    "map": "[role=application] >> ^Map",
    "pen in hand": "[role=application][data-tool=pen]",
    "stamps": "button >> ^Stamp$",
    "colours": "button >> ^Colours and sizes$",
    "list of marks": "button >> ^The map as a list$",
    "listed mark": ".map-list button",
    "mark's card": "section >> ^About this mark$",
    "west": "[role=button] >> ^West, nearby",
    "practice": "main button >> ^Practice",
    "rock": "button >> ^Rock",
    "back": ".move-bar button >> ^Back$",
    "offered seat": ".seat.offered",
    "change the order": "button >> ^Change it$",
    "results": "ul >> ^Results$",
    "web": "button >> ^Web$",
    "fact": ".haze-card, .haze-row > button",
    "move's line": ".move-bar textarea",
    "objections": ".haze-folding summary",
    "challenge": ".haze-other-moves button >> ^Challenge$",
    "put it down": "button >> ^Put it down$",
    "search the facts": ".haze-tabs button >> ^Search$",
    "fact to choose": "[data-aimed=true]",
    "question cards": "input[name=game] >> ^Question Cards$",
    "see the cards": "button:enabled >> ^See the cards$",
    "about the deck": "button >> ^About this deck$",
    "hand it on": "button >> ^Hand it on$",
    "turn to the map": ".question-head button >> ^Map$",
}

# An element of a drawing has no `click()`.
CLICK = "new MouseEvent('click', {bubbles: true, cancelable: true})"
FIND = f"""((selector, pattern) => [...document.querySelectorAll(selector)].findLast((each) =>
    each.getClientRects().length
    && new RegExp(pattern).test({PLAIN_JS}(each.getAttribute("aria-label") ?? each.textContent).trim())))"""
WORDS = """[document.title, ...[...document.querySelectorAll("body, body *")]
    .filter((each) => !each.closest("style, noscript, code, kbd, time, [translate=no], body [lang]"))
    .flatMap((each) => [
    ...["aria-label", "placeholder", "title", "alt"].map((name) => each.getAttribute(name)),
    ...[...each.childNodes].map((node) => node.nodeType === Node.TEXT_NODE ? node.data : null),
])].filter(Boolean)"""


def _finding(control):
    selector, _, pattern = CONTROLS[control].partition(" >> ")
    return f"{FIND}({json.dumps(selector)}, {json.dumps(pattern)})"


class Screen:
    """The page in a `Window` of any engine, from a server or from a `Proxy` that can take it offline."""

    def __init__(self, window, via):
        self.window = window
        self.via = via
        self.seat = None

    def open(self, path):
        self.seat = None
        self.window.goto("about:blank")
        self.window.goto(self.via.url + path)

    def watch(self, seat):
        """Show this seat's page, with all that the table has taken so far."""
        if seat is not self.seat:
            self.open(seat.link)
            self.seat = seat
        shown = f"document.querySelector('.table')?.dataset.seq >= {seat.snapshot()['seq']}"
        wait_until(lambda: self.window.evaluate(shown), "the page to catch up")
        self.settle()

    def go_offline(self):
        self.via.close()

    def settle(self):
        """Wait for the parts of the page that are fetched when first needed, and for it to come to rest."""
        count = f"{SETTLE}.then(() => performance.getEntriesByType('resource').length)"
        while self.window.evaluate(count) != self.window.evaluate(count):
            pass

    def texts(self):
        """All that the page shows or reads out, but for what it marks as a date, a key or a foreign name."""
        return self.window.evaluate(WORDS)

    def has(self, control):
        return self.window.evaluate(f"Boolean({_finding(control)})")

    def wait_for(self, control):
        wait_until(lambda: self.has(control), f"the control '{control}' (see {__file__})", PATIENCE / 2)

    def text(self, control):
        self.wait_for(control)
        return self.window.evaluate(f"{_finding(control)}.textContent")

    def activate(self, *controls):
        """Work controls by script, which succeeds even where a fault of layout covers them."""
        for control in controls:
            self.wait_for(control)
            self.window.evaluate(f"{_finding(control)}.dispatchEvent({CLICK})")
            self.settle()

    def middle(self, control):
        self.wait_for(control)
        self.settle()
        box = self.window.evaluate(f"{_finding(control)}.getBoundingClientRect().toJSON()")
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def press(self, *controls):
        """Click with the browser's own pointer."""
        for control in controls:
            self.window.drag([self.middle(control)])
