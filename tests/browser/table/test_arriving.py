"""The ways to a table, and what a player finds on arriving."""

from playwright.sync_api import expect

from tests.browser.table.controls import has_looked, now, press, seat, story

BLOCK_SITE_DATA = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });"""


def test_links_open_as_people_paste_them(api, player):
    mara, _ = api.seated("parlour", ["Mara", "Bram"])
    a = player(f"/t/{mara.table}/#seat={mara.token}).", network_errors=True)
    expect(seat(a, "Mara")).to_contain_text("(you)")
    expect(now(a.open(f"/t/{mara.table}."))).to_contain_text("Mara lights a candle")
    expect(a.open("/rules/haze#topic-10").page.locator("#topic-10 h2")).to_be_in_viewport()
    expect(a.open("/no/such/place").page.get_by_role("main")).to_contain_text("Check that the link is whole.")
    gone = a.open(f"/api/tables/{'0' * 32}/export.md").page
    expect(gone.get_by_role("heading")).to_have_text("That link did not open")


def test_with_site_data_blocked_a_wrong_option_is_shown_and_a_trial_takes_the_right_one(api, player):
    a = player("/rules/parlour")
    a.context.add_init_script(BLOCK_SITE_DATA)
    a.open("/").page.get_by_role("radio", name="Haven Swirl").check()
    a.page.get_by_label("Your name").fill("Mara")
    fold, months = a.page.get_by_text("Name the table"), a.page.get_by_role("spinbutton", name="Months")
    fold.click()
    months.fill("99")
    for start in ("Start a table", "Try it alone"):
        fold.click()
        press(a, start)
        expect(months).to_be_focused()
    months.fill("5")
    press(a, "Try it alone")
    expect(seat(a, "Mara")).to_contain_text("(you)")
    expect(a.page.locator(".toast")).to_contain_text("#seat=")
    table = a.page.url.rpartition("/")[2]
    assert a.page.request.get(f"{api.url}/api/tables/{table}").json()["options"]["months"] == 5
    a.page.wait_for_selector(".table:not([data-seq='0'])")
    assert a.page.get_by_text("Previously").count() == 0


def test_what_is_new_stays_so_until_it_is_read_and_a_knock_is_owed_an_answer(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    a = has_looked(player(bram, phone=True), bram).open("/rules/parlour")
    mara.act("light")
    mara.join("Tam")
    bar = a.page.get_by_role("button", name="Story so far")
    for _ in range(2):
        a.open("/rules/parlour").open(bram).wait_for_socket()
        expect(bar).to_contain_text("Previously")
    bar.click()
    expect(a.page.get_by_role("region", name="Previously")).to_contain_text("an answer")
    has_looked(a, bram).page.reload()
    expect(bar).to_contain_text("Mara lit a candle.")


def test_on_a_laptop_what_is_new_is_read_once_its_end_has_stayed_on_screen(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"])
    a = has_looked(player(bram), bram).open("/rules/parlour")
    a.page.clock.install()
    for number in range(30):
        mara.act("narrate", text=f"Line {number}.")
    since = a.page.get_by_role("region", name="Previously")
    expect(story(a.open(bram)).get_by_text("Line 0.")).to_be_in_viewport()
    a.page.clock.run_for(6000)
    a.page.reload()
    expect(since).to_contain_text("Line 29.")

    press(a, "Latest")
    expect(story(a).get_by_text("Line 29.")).to_be_in_viewport()
    a.page.clock.run_for(6000)
    a.page.reload()
    expect(story(a).get_by_text("Line 29.")).to_be_in_viewport()
    expect(since).to_have_count(0)


def test_a_shared_device_can_be_passed_in_the_lobby_and_while_a_question_waits(api, player):
    mara, bram = api.seated("parlour", ["Mara", "Bram"], start=False)
    tablet = player(mara, phone=True)
    expect(seat(tablet, "Mara")).to_contain_text("(you)")
    expect(seat(tablet.open(bram), "Bram")).to_contain_text("(you)")
    passing = tablet.page.get_by_role("button", name="Pass to")
    passing.click()
    expect(seat(tablet, "Mara")).to_contain_text("(you)")
    mara.act("start")
    expect(passing).to_have_count(0)
    mara.act("delete_table")
    passing.click()
    expect(tablet.page.get_by_role("button", name="Decline")).to_be_visible()
