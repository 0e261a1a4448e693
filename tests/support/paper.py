"""The page's map, worked with real input events and read from the screen's own pixels."""

import base64

from tests.support.moves import plain_values
from tests.support.waiting import wait_until

INK, BLUE, RED, BLUE_TINT = "#2e2419", "#1f66a8", "#a23b1a", "#9cc4e0"
PIXELS = """async ([png, [red, green, blue]]) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    const { data } = context.getImageData(0, 0, picture.width, picture.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
        count += Math.hypot(data[at] - red, data[at + 1] - green, data[at + 2] - blue) < 60;
    }
    return count;
}"""
PAINTED = '.map[aria-busy="false"] .map-surface[data-painted]'


def play_until(seats, phase):
    """Give the plainest answer to whatever play waits on, until the game's view is in this phase."""
    while seats[0].view()["phase"] != phase:
        waiting = [(seat, prompt) for seat in seats for prompt in seat.prompts() if prompt["needed"]]
        seat, prompt = waiting[0]
        seat.act(prompt["action"], **plain_values(prompt))


def marks_of(caller, count):
    """The table's marks, once there are this many."""
    return wait_until(lambda: len(marks := caller.marks()) == count and [marks], f"{count} marks")[0]


def line(start, end, steps=8):
    return [
        tuple(a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        for step in range(steps + 1)
    ]


class Paper:
    """One player's map. Points are CSS pixels from the middle of its frame."""

    def __init__(self, player):
        self.player = player
        self.page = player.page
        self.surface = self.page.get_by_role("application", name="Map")
        self.debugger = player.context.new_cdp_session(self.page)
        self.settle()

    def settle(self):
        """Wait until all is painted, and find the frame again."""
        self.page.wait_for_selector(PAINTED)
        self.page.evaluate("document.fonts.ready.then(() => {})")
        box = self.surface.bounding_box()
        self.middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def reload(self):
        self.page.reload()
        self.settle()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()
        self.settle()

    def choose(self, tool, *choices):
        """Pick up a tool, and set it by the names of its choices."""
        self.press(tool)
        panel = self.page.locator(".map-choices")
        if not panel.is_visible():
            self.press("Colours and sizes")
        for name in choices:
            panel.get_by_role("button", name=name).or_(panel.get_by_role("checkbox", name=name)).click()
        self.press("Colours and sizes")

    def on_page(self, point):
        return {"x": self.middle[0] + point[0], "y": self.middle[1] + point[1]}

    def drag(self, points, *, lift=True):
        self.page.mouse.move(**self.on_page(points[0]))
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(**self.on_page(point))
        if lift:
            self.page.mouse.up()

    def click(self, point):
        self.drag([point])

    def touch(self, kind, *fingers, radius=8):
        """`kind` is Start, Move or End. A finger is known by its place among the arguments."""
        points = [
            self.on_page(finger) | {"id": number, "radiusX": radius, "radiusY": radius}
            for number, finger in enumerate(fingers)
        ]
        self.debugger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def swipe(self, *paths, landed=0):
        """Each finger that has not `landed` does so in turn, and then all follow their paths together."""
        first, *rest = zip(*paths, strict=True)
        for finger in range(landed, len(first)):
            self.touch("Start", *first[: finger + 1])
        for fingers in rest:
            self.touch("Move", *fingers)
        self.touch("End")

    def stylus(self, kind, point, force=0.5):
        """`kind` is Pressed, Moved or Released."""
        pen = {"pointerType": "pen", "button": "left", "buttons": int(kind != "Released"), "force": force}
        self.debugger.send("Input.dispatchMouseEvent", {"type": f"mouse{kind}", **pen, **self.on_page(point)})

    def count(self, colour, point=(0, 0), reach=12):
        """How many pixels on screen around a point are near this colour."""
        corner = self.on_page((point[0] - reach, point[1] - reach))
        png = self.page.screenshot(clip=corner | {"width": 2 * reach, "height": 2 * reach})
        return self.page.evaluate(PIXELS, [base64.b64encode(png).decode(), list(bytes.fromhex(colour[1:]))])

    def shows(self, colour, point=(0, 0), reach=12):
        self.player.wait_until(lambda: self.count(colour, point, reach) > 0)

    def lacks(self, colour, point=(0, 0), reach=12):
        self.player.wait_until(lambda: self.count(colour, point, reach) == 0)

    def view(self):
        """Where the whole map's bitmap lies in the frame: its left, top and width."""
        frame = self.surface.bounding_box()
        box = self.page.locator(".map-bitmap").first.bounding_box()
        return round(box["x"] - frame["x"]), round(box["y"] - frame["y"]), round(box["width"])
