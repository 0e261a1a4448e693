"""From a spreadsheet on the home page to the last card and the book."""

from playwright.sync_api import expect

from hearthside.spreadsheets.writing import workbook
from tests.browser.table.controls import button, dialog, now, press, story
from tests.support.api import Caller

FERRY = [
    ["Deck", "Title", "Text"],
    ["option", "title", "The Night Ferry"],
    ["option", "credit", "A deck by Ada"],
    ["option", "map", "no"],
    ["option", "colour", "blue"],
    ["0", "", "We are strangers on the last boat."],
    ["Leaving", "Luggage", "What did you bring?"],
    ["At sea", "", "Who is <b>awake</b>?"],
    ["Fog", "", "What do you hear?"],
    ["Storm", "", "Who is sick?"],
    ["Last card", "", "Do you get off?"],
]
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def card(player):
    return player.page.get_by_role("region", name="The card", exact=True)


def test_an_uploaded_workbook_is_played_to_its_last_card_and_its_book(api, player, tmp_path):
    (file := tmp_path / "ferry.xlsx").write_bytes(workbook(FERRY))
    mara = player("/")
    mara.page.get_by_role("radio", name="Question Cards").check()
    with mara.page.expect_file_chooser() as choosing:
        press(mara, "Open a spreadsheet")
    choosing.value.set_files(file)
    expect(dialog(mara).get_by_role("listitem")).to_have_count(6)
    expect(dialog(mara)).to_contain_text("Settings left out: “colour”.")
    mara.check_accessibility()
    press(mara, "Use this deck")
    mara.page.get_by_label("Your name").fill("Mara")
    press(mara, "Start a table")
    mara.page.wait_for_url("**/t/*")
    table = Caller(api, mara.page.url.rpartition("/")[2])
    bram = player(table.join("Bram"), phone=True)
    press(bram, "Begin the game")
    mara.page.keyboard.press("Escape")

    expect(card(mara)).to_have_text("We are strangers on the last boat.")
    press(bram, "Next card")
    press(mara, "Draw a card")
    expect(card(bram)).to_contain_text("What did you bring?")
    mara.check_accessibility()
    mara.page.get_by_label("Your answer").fill("A goose.")
    press(mara, "Answer")
    expect(card(bram)).to_contain_text("A goose.")
    press(bram, "Draw a card", "Hand it on")
    expect(card(mara)).to_have_text("Who is <b>awake</b>?")
    press(mara, "I said it aloud", "Draw a card", "Set it aside", "Next deck")
    press(bram, "Agree")
    press(mara, "Draw a card")
    expect(card(mara)).to_have_text("Do you get off?")
    mara.page.get_by_label("Your answer").fill("Only the goose does.")
    mara.page.keyboard.press("Enter")
    expect(now(bram)).to_contain_text("The story is told.")
    told = story(mara).locator(".playing-card, .prose")
    expect(told).to_contain_text(
        ["What did you bring?", "A goose.", "Do you get off?", "Only the goose does."]
    )

    press(mara, "Open the storybook")
    expect(dialog(mara)).to_be_visible()
    book = player(f"/api/tables/{table.table}/export.html").page
    expect(book.locator("article h2")).to_have_text(["To begin", "Leaving", "At sea", "Last card"])
    expect(book.locator("article").last).to_contain_text("Do you get off?")
    expect(book.locator("article").last).to_contain_text("Only the goose does.")
    expect(book.locator("footer")).to_contain_text("A deck by Ada")

    bram.page.get_by_role("link", name="Play this deck again").click()
    press(bram, "See the cards")
    expect(dialog(bram)).to_contain_text("Who is sick?")


def test_a_dropped_file_is_read_or_refused_with_its_row(player):
    mara = player("/", network_errors=True)
    expect(mara.page.get_by_role("radio", name="Question Cards")).not_to_be_checked()
    assert not [each for each in mara.requests if "DeckChoice" in each]
    mara.page.evaluate(DROP, ["walk.csv", "deck,text\n1,Why?\n,How?"])
    expect(mara.page.get_by_role("main").get_by_role("alert")).to_contain_text("Row 3: The card has no deck.")
    mara.page.evaluate(DROP, ["walk.csv", "deck,text\n1,Why?\n1,How?"])
    expect(dialog(mara).get_by_role("heading", name="walk")).to_be_visible()
    assert [each for each in mara.requests if "DeckChoice" in each]


def test_the_bundled_deck_played_again_from_a_german_table_is_still_translated(api, player):
    (seat,) = api.seated("questions", ["Mara"], language="de")
    mara = player(seat).wait_for_socket().open(f"/?deck={seat.table}")
    expect(button(mara, "See the cards")).to_be_enabled()
    expect(mara.page.get_by_role("combobox", name="The deck").get_by_role("option")).to_have_count(1)
    mara.page.get_by_label("Your name").fill("Mara")
    press(mara, "Start a table")
    mara.page.wait_for_url("**/t/*")
    expect(mara.page.get_by_text("A dam is being built")).to_be_visible()
    assert Caller(api, mara.page.url.rpartition("/")[2]).snapshot()["title"] == "Before the Water"
