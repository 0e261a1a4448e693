import pytest

from hearthside.table import limits
from hearthside.table.state.seats import Caller
from hearthside.table.views.snapshots import Snapshots
from tests.games.haze.world import World
from tests.table.campfire import agree, prompt_id, refused, texts
from tests.table.driver import BRAM, JUNO, MARA, Driver


def test_your_own_last_move_is_yours_to_take_back(table):
    old, voting = prompt_id(table, "s1", "tell"), prompt_id(table, "s2", "vote")
    move = table.act("s1", "tell", story="Oops", pin=True)
    table.act("s2", "draw", kind="stamp", stamp="tree", x=5, y=5)
    table.act("s2", "stir")
    table.act("s3", "narrate", text="Meanwhile")
    assert table.snapshot("s1")["last_move"] == {"move": move, "title": "Tell", "alone": True}
    table.act("s1", "take_back", move=move)
    assert (table.view()["stories"], table.view()["stirs"]) == ([], 1)
    assert [mark["kind"] for mark in table.marks()] == ["stamp"]
    assert texts(table)[-2:] == ["Meanwhile", "Mara took back their move (“Tell”)."]
    assert "Oops" not in str(table.journal())
    assert refused(table, "s1", "tell", prompt=old).code == "stale_prompt"
    assert prompt_id(table, "s2", "vote") == voting
    assert refused(table, "s1", "take_back", move=move).code == "no_such_move"


def test_past_anothers_move_every_seat_must_agree(table):
    move = table.act("s1", "tell")
    table.act("s2", "tell")
    assert not table.snapshot("s1")["last_move"]["alone"]
    table.act("s1", "take_back", move=move)
    assert table.snapshot()["questions"][0]["text"] == "Take back Mara’s move (“Tell”) and the move after it?"
    agree(table, "s2")
    assert table.view()["turn"] == 2
    agree(table, "s3")
    assert table.view()["turn"] == 0


def test_a_roll_is_not_taken_back_alone(table):
    table.act("s1", "take_back", move=table.act("s1", "roll"))
    table.act("s2", "answer", agree=False)
    assert len(table.view()["rolls"]) == 1


def test_undoing_a_reveal_drops_all_of_its_hands_for_good(table):
    table.act("s1", "vote", side="heads")
    between = table.act("s1", "tell")
    table.act("s2", "vote", side="tails")
    old = prompt_id(table, "s3", "vote")
    table.act("s3", "take_back", move=table.act("s3", "vote", side="tails"))
    agree(table, "s1", "s2")
    assert (table.view()["voted"], table.view()["shown"]) == ([], {})
    assert prompt_id(table, "s3", "vote") != old
    table.act("s1", "take_back", move=between)
    agree(table, "s2", "s3")
    assert (table.view()["turn"], table.view()["voted"]) == (0, [])


def test_a_request_lapses_when_play_goes_on(table):
    table.act("s3", "take_back", move=table.act("s1", "tell"))
    table.act("s2", "tell")
    assert (table.snapshot()["questions"], table.view()["turn"]) == ([], 2)


def test_an_answer_given_for_the_absent_is_nobody_building_on_your_move(table):
    table.act("s1", "mark_away", seat="s2")
    table.act("s1", "tell")
    table.act("s1", "take_back", move=table.snapshot("s1")["last_move"]["move"])
    assert table.view()["turn"] == 0


def test_a_take_back_undoes_no_seat_change_or_strike(table):
    before = table.act("s1", "tell", story="Grim")
    table.join("Tam")
    move = table.act("s2", "tell")
    table.act("s3", "strike", entry=f"e{before}.0.0")
    table.act("s2", "take_back", move=move)
    assert (table.view()["stories"], len(table.seats)) == ([""], 4)
    table.act("s3", "leave")
    assert table.snapshot("s1")["last_move"] is None
    table.act("s1", "take_back", move=before)
    assert (table.view()["stories"], table.seats) == ([], ["s1", "s2", "s4"])


def test_a_newcomer_does_not_own_the_moves_of_whoever_had_the_seat(table):
    move = table.act("s1", "tell")
    table.act("s1", "leave")
    table.join("Tam", claim="s1")
    assert table.snapshot("s1")["last_move"] is None
    table.act("s1", "take_back", move=move)
    assert table.snapshot()["questions"][0]["text"] == "Take back an earlier player’s move (“Tell”)?"


def test_a_request_lapses_when_someone_joins(table):
    table.act("s1", "take_back", move=table.act("s1", "roll"))
    table.act("s2", "add_companion")
    assert (table.snapshot()["questions"], table.view()["turn"]) == ([], 1)


def mark_the_others_away(driver):
    for seat in ("s2", "s3"):
        driver.act(MARA, "mark_away", seat=seat)


@pytest.mark.parametrize("marked", ["before the roll", "before asking", "after asking"])
def test_marking_connected_players_away_does_not_stand_for_their_yes(marked):
    driver = Driver()
    driver.here = {"s1", "s2", "s3"}
    if marked == "before the roll":
        mark_the_others_away(driver)
    driver.act(MARA, "roll")
    move = Snapshots(driver.table).of(driver.caller(MARA)).last_move.move
    if marked == "before asking":
        mark_the_others_away(driver)
    driver.act(MARA, "take_back", move=move)
    mark_the_others_away(driver)
    driver.reload()
    assert driver.table.play.state.rolls
    assert Snapshots(driver.table).of(Caller()).questions[0].awaited == ["s2", "s3"]
    driver.act(JUNO, "answer", agree=True)
    assert not driver.table.play.state.rolls


@pytest.mark.parametrize("why", ["not connected", "stepped away", "long ago", "another agrees"])
def test_otherwise_nobody_who_is_away_is_asked(why):
    driver = Driver()
    driver.here = set() if why == "not connected" else {"s1", "s2", "s3"}
    move = driver.act(MARA, "roll")
    if why == "stepped away":
        driver.act(BRAM, "mark_away", seat="s2")
        driver.act(JUNO, "mark_away", seat="s3")
    elif why == "another agrees":
        driver.act(MARA, "mark_away", seat="s2")
    else:
        mark_the_others_away(driver)
    driver.now += limits.STILL_ASKED_SECONDS if why == "long ago" else 0
    driver.act(MARA, "take_back", move=move)
    if why == "another agrees":
        driver.act(JUNO, "answer", agree=True)
    assert not driver.table.play.state.rolls


def test_a_pause_holds_a_take_back_even_one_that_is_agreed(table):
    move = table.act("s1", "roll")
    table.act("s1", "take_back", move=move)
    table.act("s3", "pause")
    assert refused(table, "s2", "take_back", move=move).code == "paused"
    agree(table, "s2", "s3")
    assert table.view()["turn"] == 1
    table.act("s1", "resume")
    assert table.view()["turn"] == 0


def test_no_number_of_asides_hides_your_last_move(table):
    move = table.act("s1", "tell")
    for _ in range(50):
        table.act("s2", "stir")
    assert table.snapshot("s1")["last_move"]["move"] == move


def test_a_take_back_never_shows_a_seats_new_holder_a_hand_sealed_by_the_last(table):
    table.act("s2", "vote", side="tails")
    dropped = table.act("s1", "vote", side="heads")
    table.join("Bram", claim="s2")
    table.act("s1", "take_back", move=dropped)
    assert table.view("s2")["mine"] is None


def test_a_newcomer_cannot_edit_the_prose_of_whoever_had_the_seat(table):
    line = f"e{table.act('s2', 'narrate', text='Mine')}"
    table.act("s2", "leave")
    table.join("Tam", claim="s2")
    assert refused(table, "s2", "edit_prose", entry=line, text="Not yours").code == "not_your_prose"


def test_a_client_that_was_away_learns_of_it_also_after_a_restart():
    driver = Driver()
    kept = driver.act(MARA, "tell", story="First")
    move = driver.act(BRAM, "tell", story="Second", pin=True)
    driver.act(BRAM, "take_back", move=move)
    driver.act(MARA, "edit_prose", entry=f"e{kept}.0.0", text="Mended")
    for _ in range(2):
        changed, removed = driver.table.journal.since(move)
        assert (changed[0].story, removed) == ("Mended", [f"e{move}.0.0"])
        assert driver.table.marks.stream.since(move) == ([], [f"m{move}"])
        assert driver.table.journal.since(driver.table.seq) == ([], [])
        driver.reload()


def test_your_own_prose_can_be_edited_wherever_it_shows(table):
    told = f"e{table.act('s1', 'tell', story='Teh mill')}.0.0"
    table.act("s2", "echo")
    line = f"e{table.act('s2', 'narrate', text='Smoek')}"
    assert refused(table, "s2", "edit_prose", entry=told, text="Mine").code == "not_your_prose"
    assert refused(table, "s1", "edit_prose", entry=line, text="Mine").code == "not_your_prose"
    assert refused(table, "s1", "edit_prose", entry=told, text="x" * 61).code == "too_large"
    table.act("s1", "edit_prose", entry=told, text="The mill")
    table.act("s2", "edit_prose", entry=line, text="Smoke")
    assert texts(table)[-3:] == ["A tale. The mill", "Again: The mill", "Smoke"]


def test_the_table_is_told_when_a_take_back_would_undo_a_roll(table):
    table.act("s1", "take_back", move=table.act("s1", "roll"))
    assert table.snapshot()["questions"][0]["text"].endswith("? This undoes a reveal or a roll.")


def test_a_newcomers_arrival_stays_where_it_happened_when_an_earlier_move_is_taken_back():
    world = World().begun()
    world.write()
    move = world.move("establish_fact", text="The tide is late.")
    world.join("Pell")
    arrival = [entry for entry in world.journal() if "Pell" in entry["text"]]
    world.agree(world.seats[0], "take_back", move=move)
    assert len(world.view()["facts"]) == 1
    assert [entry for entry in world.journal() if "Pell" in entry["text"]] == arrival
