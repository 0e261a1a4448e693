"""Which language each page speaks, and how it gets its catalogue."""

from playwright.sync_api import expect

from tests.browser.table.controls import button, choose, dialog, press
from tests.support.browser import ALL_KEPT, KEPT
from tests.support.pseudo_language import CODE, pseudo

# Every text that the page has shown since it was opened, if only for a frame.
RECORD = """window.shown = new Set();
new MutationObserver(() => shown.add(document.getElementById("page")?.textContent))
    .observe(document, {subtree: true, childList: true, characterData: true});"""


def speaks(player, code):
    expect(player.page.locator("html")).to_have_attribute("lang", code)


def fetched(player):
    return {url.rpartition("/")[2] for url in player.requests if "/api/languages/" in url}


def test_a_table_has_its_language_and_other_pages_the_browsers(start_server, translations, player):
    server = start_server(env=translations)
    mara = player("/", via=server, locale=CODE, service_workers="allow", network_errors=True)
    mara.page.get_by_label(pseudo("Your name")).fill("Mara")
    mara.page.get_by_role("radio", name="Haven Swirl").check()
    press(mara, pseudo("Start a table"))
    expect(mara.page.get_by_role("heading", name=pseudo("Around the table"))).to_be_visible()
    table = mara.page.url.removeprefix(server.url)

    bram = player("/", via=server, phone=True, service_workers="allow", network_errors=True)
    expect(button(bram, "Start a table")).to_be_visible()
    assert fetched(bram) == set()
    bram.context.add_init_script(RECORD)
    bram.open(table).page.get_by_label(pseudo("Your name")).fill("Bram")
    assert not bram.page.evaluate("[...shown].some((text) => text?.includes('Around the table'))")
    press(bram, pseudo("Sit down"), pseudo("Table menu"))
    rules = dialog(bram).get_by_role("link", name=pseudo("All the rules")).get_attribute("href")
    assert fetched(bram) == {CODE}

    press(mara, pseudo("Table menu"), pseudo("Table settings"), "English")
    expect(dialog(bram).get_by_role("link", name="All the rules")).to_be_visible()
    speaks(bram, "en")
    expect(bram.page.get_by_role("term").first).to_contain_text("Months")
    expect(dialog(mara).get_by_role("button", name="Deutsch")).to_contain_text("model-translated")
    mara.page.keyboard.press("Escape")
    choose(mara, "Table settings", "Esperanto")
    speaks(bram, CODE)

    bram.wait_until(lambda: f'"language":"{CODE}"' in bram.page.evaluate(KEPT, f"/last-seen{table[2:]}"))
    bram.wait_until(ALL_KEPT)
    reader = player(rules.removeprefix(server.url), via=server, network_errors=True)
    expect(reader.page.get_by_role("navigation", name=pseudo("Topics"))).to_contain_text("ø")
    reader.open("/")
    press(reader, "Language", "Esperanto")
    expect(reader.page.get_by_role("heading", name=pseudo("Your tables"))).to_be_visible()
    expect(button(reader.open("/"), pseudo("Start a table"))).to_be_visible()
    reader.page.route("**/api/languages/*", lambda route: route.abort())
    expect(button(reader.open(table), "Sit down")).to_be_visible()
    speaks(reader, "en")

    server.stop()
    bram.context.new_cdp_session(bram.page).send("Network.clearBrowserCache")
    bram.page.reload()
    expect(bram.page.get_by_role("term").first).to_contain_text(pseudo("Months"))
    expect(bram.page.get_by_role("heading", name=pseudo("Around the table"))).to_be_visible()
    speaks(bram, CODE)
