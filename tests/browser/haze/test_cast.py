import pytest
from playwright.sync_api import expect

from tests.browser.haze.screen import Screen
from tests.support.haze import on_turn

FACTS = ["Brandt will close the line.", "The tram is late.", "MAGDA has never let Brandt ride."]


@pytest.mark.parametrize("phone", [True, False], ids=["phone", "laptop"])
def test_the_concepts_people_become_cards_to_adopt_and_to_narrow_the_web_by(api, player, phone):
    mara, bram = seats = api.seated("haze", names=["Mara", "Bram"])
    screen = Screen(player(mara, phone=phone))
    page = screen.page
    page.get_by_label("A protagonist").fill("Magda, the conductor")
    page.get_by_label("An antagonist").fill("Brandt")
    page.keyboard.press("Enter")
    screen.press("Adopt Magda")
    expect(screen.button("Give up Magda")).to_be_visible()
    expect(screen.button("Adopt Brandt")).to_be_visible()
    screen.check()
    magda, brandt = bram.request("GET", "/notebook").json()["cards"]
    assert (magda["text"], magda["played_by"], brandt["text"]) == (
        "A protagonist",
        mara.seat,
        "An antagonist",
    )

    mara.act("set_theme", slot=1, name="Debt", cost=1)
    for seat in seats:
        seat.act("buy_in", tokens=5)
    assert list(mara.view()["player_potential"].values()) == [9, 9]
    for text in FACTS:
        on_turn(seats).act("establish_fact", text=text)
    expect(screen.fact(FACTS[2]).locator("mark")).to_have_text(["MAGDA", "Brandt"])

    screen.write("Tickets, please.", "React as Magda")
    screen.player.wait_until(lambda: bram.journal()[-1].get("speaker") == magda["id"])

    screen.fact(FACTS[0]).click()
    screen.press("All about Brandt")
    screen.press("Web")
    found = page.locator(".haze-card[data-found=true] .haze-card-text")
    expect(found).to_have_text([FACTS[0], FACTS[2]])
    screen.check()
    page.get_by_label("Whom it is about").select_option(magda["id"])
    expect(found).to_have_text([FACTS[2]])
    screen.press("3 Facts")
    expect(page.locator(".haze-row-text")).to_have_text([FACTS[2]])
    screen.press("Stop searching")
    expect(page.locator(".haze-row-text")).to_have_count(3)
