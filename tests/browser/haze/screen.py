"""One player's Haze page, worked through its controls."""

import re

from playwright.sync_api import expect

from tests.browser.table.controls import caught_up


class Screen:
    def __init__(self, player):
        self.player = player
        self.page = player.page
        self.dialog = self.page.get_by_role("dialog")
        self.bar = self.page.get_by_role("group", name="Your move")
        self.line = self.bar.get_by_role("textbox")
        self.now = self.page.get_by_role("region", name="Now")

    def button(self, name, within=None):
        """The button whose name begins with these words."""
        return (within or self.page).get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def press(self, name, within=None):
        self.button(name, within).click()

    def fact(self, text):
        """A Fact's card on the web, or its row in the list."""
        return self.page.locator(".haze-card, .haze-row > button").filter(has_text=text)

    def submit(self, name, text=None):
        if text is not None:
            self.dialog.get_by_role("textbox").fill(text)
        self.press(name, self.dialog)
        expect(self.dialog).to_be_hidden()

    def catch_up(self, seat):
        caught_up(self.player, seat)
        return self

    def awaits_turn(self):
        expect(self.now).to_contain_text("Your turn")
        return self

    def write(self, text, button="Make it true"):
        self.line.click()
        self.page.keyboard.insert_text(text)
        self.press(button, self.bar)

    def tab_to(self, target):
        """Reach a control with the Tab key alone."""
        expect(target).to_be_visible()
        for _ in range(60):
            if target.evaluate("(element) => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def key_in(self, target):
        self.tab_to(target)
        self.page.keyboard.press("Enter")

    def check(self):
        self.player.check_accessibility()
