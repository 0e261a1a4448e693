"""What an evening of talk costs in taps. The browser counts them, and any dialog that opens."""

from playwright.sync_api import expect

from tests.browser.haven_swirl.haven_page import HavenPage
from tests.support.paper import play_until

CALM = {"reduced_motion": "reduce"}

# A click that no finger made counts too. Session storage carries the counts from the home page to the table.
COUNTING = """
const count = (what) => sessionStorage.setItem(what, Number(sessionStorage.getItem(what)) + 1);
addEventListener("pointerdown", () => count("taps"), true);
addEventListener("click", (event) => event.isTrusted || count("taps"), true);
const { showModal } = HTMLDialogElement.prototype;
HTMLDialogElement.prototype.showModal = function () { count("dialogs"); showModal.call(this); };
"""


def counting(at, caller):
    at.page.evaluate(f"() => {{{COUNTING}}}")
    at.context.add_init_script(f"(() => {{{COUNTING}}})()")
    return HavenPage(at, caller)


def counted(pages, what):
    return sum(haven.page.evaluate(f"Number(sessionStorage.getItem('{what}'))") for haven in pages)


def test_a_spoken_month_of_three_takes_at_most_22_taps_and_no_dialog(api, player):
    callers = api.seated("haven-swirl")
    play_until(callers, "year")
    mara, bram, _ = pages = [counting(player(each, phone=True, **CALM), each) for each in callers]

    mara.move("begin_scene", goal=True)
    mara.move("throw", hand="Rock")
    bram.move("throw", hand="Paper")
    mara.move("conclude")
    mara.move("explore", direction="North", distance="A day out")
    bram.move("frame")
    mara.move("throw", hand="Rock")
    bram.move("throw", hand="Rock")
    mara.move("conclude")
    mara.move("practice")
    for haven, hand in zip(pages, ("Rock", "Paper", "Scissors"), strict=True):
        haven.move("throw", hand=hand)
    for haven in pages:
        haven.move("tell_effect")
    mara.move("add_to_map")

    assert callers[0].view()["month"] == 2
    assert [entry["kind"] for entry in callers[0].journal()].count("reveal") == 4
    assert (counted(pages, "taps"), counted(pages, "dialogs")) == (20, 0)


def test_from_the_home_page_to_a_first_reveal_alone_takes_at_most_12_taps(start_server, player):
    server = start_server(env={"HEARTHSIDE_COMPANION_PACE": "0.05"})
    haven = counting(player("/", via=server, phone=True), None)
    page = haven.page
    haven.press(haven.button("Try it alone"))
    haven.create_character()
    haven.order_arrivals()
    haven.choose_encounter()
    for step in ("the common room", "my room", "my workplace"):
        haven.press(haven.button(f"Done: {step}"))
    expect(page.get_by_text("Wren’s land")).to_be_attached()
    expect(page.get_by_text("Alder’s land")).to_be_attached()
    haven.claim_sector()
    haven.throw("Rock")
    results = page.get_by_role("list", name="Results").get_by_role("listitem")
    expect(results).to_contain_text(["Robin", "Wren", "Alder"])
    assert (counted([haven], "taps"), counted([haven], "dialogs")) == (12, 0)
