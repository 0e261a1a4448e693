"""Stand-ins leave room: for a person in their scene, and for a reveal to be read."""

import pytest
from playwright.sync_api import expect

from tests.browser.haven_swirl.haven_page import HavenPage
from tests.support.paper import play_until

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def in_a_scene(start_server, player):
    """Gives Mara's page, once a stand-in has taken the seat of a player who began a scene with her."""

    def begin(kind):
        server = start_server(env={"HEARTHSIDE_COMPANION_PACE": "0.01"})
        bram, mara = callers = server.api.seated("haven-swirl", names=("Bram", "Mara"))
        play_until(callers, "year")
        bram.act("begin_scene", kind=kind, **{"with": mara.seat})
        bram.act("leave")
        mara.act("pause")
        at = player(mara, via=server, reduced_motion="reduce").wait_for_socket()
        with mara.spectator.socket() as socket:
            mara.act("add_companion", seat=bram.seat)
            socket.until(lambda frame: frame.get("live") == {"kind": "hold"})
        mara.act("resume")
        return HavenPage(at, mara), mara

    return begin


def stands_still(caller):
    """Whether nothing happens through a long poll that outlasts many of a stand-in's moves."""
    seq = caller.snapshot()["seq"]
    return caller.get("/updates", after=seq, wait=1)["seq"] == seq


def test_a_stand_ins_flavor_scene_lasts_until_the_person_in_it_ends_it(in_a_scene):
    haven, mara = in_a_scene("flavor")
    mara.act("write_card", kind="person", name="The pedlar")
    haven.bar.get_by_label("Speaking as").select_option("The pedlar")
    haven.write("What you say or do", "I pass the tea.")
    assert stands_still(mara)
    haven.send("End the scene")
    mara.wait_for(lambda snapshot: snapshot["view"]["done"])
    kinds = [entry["kind"] for entry in mara.journal()]
    assert kinds.index("narration") < kinds.index("conclusion")
    (pedlar,) = [card for card in mara.get("/notebook")["cards"] if card["name"] == "The pedlar"]
    assert mara.journal()[kinds.index("narration")]["speaker"] == pedlar["id"]


def test_a_stand_in_waits_for_a_hand_and_then_for_the_reveal_to_be_seen(in_a_scene):
    haven, mara = in_a_scene("goal")
    expect(haven.bar).to_contain_text("Wren waits for you")
    assert stands_still(mara)
    haven.page.clock.install()
    haven.page.evaluate(HIDE, True)
    haven.throw("Rock")
    reveal = haven.page.get_by_role("region", name="The reveal")
    expect(reveal).to_be_visible()
    # At this pace the stand-in may have ended the scene before the page could hold it.
    haven.page.clock.run_for(10_000)
    expect(reveal).to_be_visible()
    assert stands_still(mara)

    haven.page.evaluate(HIDE, False)
    haven.page.clock.run_for(6000)
    mara.wait_for(lambda snapshot: snapshot["view"]["done"])
    expect(reveal).to_have_count(0)
