"""Haven Swirl as a player works it: through the controls on the page, found by their roles and words."""

import re

from playwright.sync_api import expect

from tests.browser.table.controls import caught_up


class HavenPage:
    """Every move is made on `player`'s page. `caller` only watches, to learn when the table has taken it."""

    def __init__(self, player, caller):
        self.player, self.caller, self.page = player, caller, player.page
        self.touch = self.page.viewport_size["width"] < 900
        self.last_tap = 0
        self.look = lambda: None
        """Called while each move is filled in and not yet sent."""

    def hurried(self):
        """Run animations a hundred times as fast: with no GPU, their frames weigh on a long test."""
        self._animations = self.player.context.new_cdp_session(self.page)
        self._animations.send("Animation.setPlaybackRate", {"playbackRate": 100})
        return self

    def press(self, control):
        if not self.touch:
            control.click()
            return
        # The page ignores the second half of a double tap, which two quick taps in one place would be.
        box = control.bounding_box()
        shares = (0.15, 0.85) if box["width"] > 80 else (0.5,)
        places = [box["x"] + box["width"] * share for share in shares]
        self.last_tap = max(places, key=lambda x: abs(x - self.last_tap))
        control.tap(position={"x": self.last_tap - box["x"], "y": box["height"] / 2})

    def button(self, name):
        return self.page.locator("main, dialog[open]").get_by_role("button", name=re.compile(f"^({name})"))

    def choose(self, name):
        self.press(self.page.get_by_role("radio", name=re.compile(f"^{name}")))

    @property
    def bar(self):
        return self.page.get_by_role("group", name="Your move")

    def write(self, label, text):
        if text:
            self.page.get_by_role("textbox", name=label).fill(text)

    def send(self, name):
        control = self.button(name)
        expect(control).to_be_enabled()
        self.look()
        self.press(control)

    def tell(self, label, story):
        self.write(label, story)
        self.send("Add to the story" if story else "We said it aloud")

    def tap_seat(self):
        """The first seat that is on offer."""
        self.press(self.page.get_by_role("list", name="Players").locator("[aria-pressed]").first)

    def put_hands_away(self):
        """A reveal covers the map until it has been seen, or the player moves on from it."""
        self.page.locator(".haven-results.beating").wait_for(state="detached")
        self.page.evaluate("document.querySelector('[aria-label=\"Put the hands away\"]')?.click()")

    def move(self, action, **choices):
        """Answer the prompt for `action`, and wait until the table has taken the move."""
        asked = self.caller.prompt(action)
        caught_up(self.player, self.caller)
        getattr(self, action)(**choices)
        self.caller.wait_for(
            lambda snapshot: (
                not any(each["id"] == asked["id"] and each["needed"] for each in snapshot["prompts"])
            )
        )

    def create_character(self, specialty="Crops", seeking="Love", name=""):
        self.choose(specialty)
        self.choose(seeking)
        self.write("Character’s name", name)
        self.send("That’s me")

    def order_arrivals(self, earlier=None):
        if earlier:
            self.press(self.button("Change it"))
            self.press(self.button(f"{earlier} came earlier"))
            self.press(self.page.get_by_role("dialog").get_by_role("button", name="That’s the order"))
        else:
            self.send("That’s the order")

    def choose_encounter(self, story=""):
        if not self.bar.get_by_role("combobox", name="Who made you stay").input_value():
            self.tap_seat()
        self.tell("How you met", story)

    def add_to_map(self, stroke=False, caption=""):
        expect(self.button("Done|Draw it")).to_be_visible()
        if self.button("Draw it").is_visible():
            self.put_hands_away()
        if stroke:
            self.draw_stroke()
        self.write("Caption", caption)
        self.send("Done")

    def draw_stroke(self):
        paper = self.page.get_by_role("application", name="Map")
        expect(paper).to_have_attribute("data-tool", "pen")
        box = paper.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        points = [(x - 20, y), (x - 10, y + 14), (x + 6, y + 6), (x + 20, y + 16)]
        if self.touch:
            screen = self.player.context.new_cdp_session(self.page)
            for number, (x, y) in enumerate(points):
                kind = "touchMove" if number else "touchStart"
                screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
            screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            screen.detach()
            return
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def claim_sector(self):
        self.send("Claim (any|the last) arm")

    def throw(self, hand=None):
        self.send(f"{hand}$" if hand else "Pick for me")

    def begin_scene(self, want="", goal=None):
        self.tap_seat()
        self.write("What you want", want)
        self.send("Goal scene" if goal or want else "Flavor scene")

    def explore(self, direction="North-east", distance="Far off", looking_for=""):
        self.put_hands_away()
        self.press(self.button(f"{direction}, {distance.lower()}"))
        self.write("What you look for", looking_for)
        self.send("Set out")

    def frame(self, story=""):
        self.tell(re.compile("^What (is there|you come upon)"), story)

    def conclude(self, story="", found=""):
        self.write("How it turned out", story)
        if found:
            self.press(self.button("Name the find"))
            self.write("A name for the find", found)
        self.send("End the scene|Head home")

    def practice(self, goal="", how=""):
        self.press(self.button("Practice$"))
        self.write("Your goal", goal)
        self.write("How you go about it", how)
        self.send("Get to work")

    def tell_effect(self, on="My land", story=""):
        self.write("What happened", story)
        self.send(on)

    def reminisce(self, story=""):
        self.tell("What you remember", story)

    def epilogue(self, story=""):
        self.tell("The coming year", story)
