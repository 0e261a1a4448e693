from playwright.sync_api import expect


def test_lines_stay_signed_by_their_writer_when_the_seat_changes_hands(api, player):
    mara, _, cleo = api.seated("haze", names=["Mara", "Bram", "Cleo"])
    mara.act("narrate", text="It is raining.")
    cleo.act("narrate", text="The bridge is out.")
    cleo.act("leave")
    mara.act("add_companion", seat=cleo.seat)
    stand_in = mara.snapshot()["seats"][2]["name"]

    page = player(mara).page
    expect(page.locator(".story-teller")).to_have_text(["Mara", "Cleo"])
    book = mara.request("GET", "/export.md").text
    assert f"Told by Mara, Bram, {stand_in} and Cleo." in book
    assert "Cleo" in book.partition("It is raining.")[2]
