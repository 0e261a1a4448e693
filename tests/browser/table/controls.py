"""The table page's controls, as a player finds them."""

from playwright.sync_api import expect


def button(player, name):
    """The button of that name, in the dialog if one is open."""
    scope = player.page.locator("dialog[open], body:not(:has(dialog[open]))").last
    return scope.get_by_role("button", name=name, exact=True)


def press(player, *names):
    for name in names:
        button(player, name).click()


def choose(player, *items):
    """Pick from the table menu, and then from the menu that this opens."""
    press(player, "Table menu")
    for item in items:
        dialog(player).get_by_role("button", name=item).click()


def seat(player, name):
    return player.page.get_by_role("list", name="Players").get_by_role("button", name=name)


def dialog(player):
    return player.page.get_by_role("dialog")


def now(player):
    return player.page.get_by_role("region", name="Now", exact=True)


def story(player):
    return player.page.get_by_role("region", name="The story", exact=True)


def composer(player):
    return player.page.get_by_label("Add to the story")


def banners(player):
    return player.page.locator(".banners")


def change_story(player):
    story(player).get_by_role("button", name="Add, edit, strike or take back").last.click()


def connected(player, caller):
    """Wait until the page follows the table, which it shows by hearing of a change."""
    player.wait_for_socket()
    # The first change may have come with the page's first snapshot.
    for _ in range(2):
        caller.act("retitle", title=(title := f"Table at {caller.snapshot()['seq']}"))
        expect(player.page.get_by_role("heading", level=1)).to_have_text(title)
    return player


def caught_up(player, caller):
    """Wait until the page shows all that the table has taken so far, so that no control on it is stale."""
    player.wait_until(f"document.querySelector('.table')?.dataset.seq >= {caller.snapshot()['seq']}")
    return player


def has_looked(player, caller):
    """Wait until the page has noted how far this seat has read, which settles what is new to it."""
    player.wait_until(f"Object.keys(localStorage).join().includes('seen:{caller.table}:{caller.seat}')")
    return player


def seal(player, hand):
    press(player, "Seal a hand")
    dialog(player).get_by_label(hand).check()
    press(player, "Seal a hand")


def tell(teller, story=""):
    """Play a turn of Parlour up to its throw, over HTTP."""
    teller.act("light")
    teller.act("tell", story=story, mood="grim", guests=1, true=False, courses=["soup", "pie", "tea"])


def texts(caller, kind):
    return [entry["text"] for entry in caller.journal() if entry["kind"] == kind]
