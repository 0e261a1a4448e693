"""Going on in the world of an ended table."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.moves import everything, plain_answer
from tests.support.samples import ended, go_on, imported


def names_in(caller):
    return {card["name"] for card in caller.get("/notebook")["cards"]}


def delete(seats):
    seats[0].act("delete_table")
    for seat in seats[1:]:
        seat.act("answer", agree=True)


def test_all_who_ask_get_one_further_year_which_stands_alone(api):
    first = ended(api, "haven-swirl")
    first[0].act("set_language", language="de")
    before = everything(first[0])
    assert first[0].get("/sequel") == {"table": None}
    with ThreadPoolExecutor() as threads:
        asked = list(threads.map(lambda seat: go_on([seat])[0], first))
    assert {seat.table for seat in asked} == {first[1].get("/sequel")["table"]}
    assert everything(first[0]) == before

    lobby = asked[1].snapshot()
    assert (lobby["you"], lobby["started"], lobby["language"]) == (first[1].seat, False, "de")
    assert len(asked[0].marks()) == len(first[0].marks()) > 0
    newcomer = asked[0].join("Zofia")
    asked[-1].act("leave")
    asked[0].act("start")
    assert names_in(first[0]) <= names_in(asked[0])
    assert "The Blue Knot" in asked[0].journal()[0]["text"]
    playing = [*asked[:-1], newcomer]
    while not asked[0].prompt("throw"):
        seat = next(seat for seat in playing if plain_answer(seat))
        assert seat.send(plain_answer(seat)).status_code == 200

    copy = imported(api, asked[0].request("GET", "/export.json").content)[0]
    assert (copy.marks(), names_in(copy)) == (asked[0].marks(), names_in(asked[0]))
    # The notebook keeps all of last year, and the book only how it ended.
    wim = next(card for card in copy.get("/notebook")["cards"] if card["name"] == "Wim")
    book = copy.request("GET", "/export.md").text
    assert "He grew an inch" in wim["text"] and "He grew an inch" not in book
    assert "He has two apprentices" in book and book.count(wim["known"][0]["text"]) == 1


def test_the_live_facts_of_haze_become_cards_in_another_game(api):
    first = ended(api, "haze")
    facts = first[0].get("/notebook")["facts"].values()
    sequel = go_on(first, game="haven-swirl")
    assert sequel[0].snapshot()["game"] == "haven-swirl"
    carried = "\n".join(f"{card['name']} {card['text']}" for card in sequel[0].get("/notebook")["cards"])
    assert facts and all(fact in carried for fact in facts)
    assert "The sequel to “The Early Post" in sequel[0].request("GET", "/export.md").text
    assert any(card.get("played_by") for card in first[0].get("/notebook")["cards"])
    assert not any(card.get("played_by") for card in sequel[0].get("/notebook")["cards"])
    assert go_on(first, game="questions")[0].table == sequel[0].table


def test_only_a_player_at_an_ended_table_makes_or_finds_one(api):
    playing, _ = api.seated("haze", ["Mara", "Bram"])
    assert playing.request("POST", "/sequel").json()["code"] == "not_ended"
    done = ended(api, "haze")[0]
    assert [done.spectator.request(method, "/sequel").status_code for method in ("GET", "POST")] == [401, 401]
    assert "chess" in done.request("POST", "/sequel", json={"game": "chess"}).json()["message"]


def test_a_strike_goes_forward_and_a_deletion_stays_at_its_table(api):
    first = ended(api, "haven-swirl")
    cards = [f"c{first[0].act('write_card', kind='thing', name=name)}" for name in ("Zither", "Quince")]
    sequel = go_on(first)
    first[1].act("strike", card=cards[0])
    assert b"Zither" not in sequel[0].request("GET", "/export.json").content
    copy = next(card for card in sequel[0].get("/notebook")["cards"] if card["name"] == "Quince")
    sequel[0].act("strike", card=copy["id"])
    assert "Quince" in names_in(first[0])

    delete(sequel)
    assert first[0].get("/sequel") == {"table": None}
    again = go_on(first)
    delete(first)
    assert "Quince" in names_in(again[0]) and "Zither" not in names_in(again[0])


def test_deleting_sequels_is_no_way_round_the_passphrase(start_server):
    api, key = start_server("--passphrase", "pears").api, {"x-hearthside-passphrase": "pears"}
    first = ended(api, "haze", key)
    delete(go_on(first))
    again = go_on(first, game="questions")
    again[0].act("start")
    while not again[0].snapshot()["ended"]:
        again[0].act("move_on")
        for seat in again[1:]:
            seat.act("answer", agree=True)
    assert again[0].request("POST", "/sequel").json()["code"] == "passphrase_needed"
    assert again[0].request("POST", "/sequel", headers=key).status_code == 201


def test_what_an_earlier_holder_of_a_seat_drew_is_still_theirs(api):
    first = ended(api, "haven-swirl")
    gone = first.pop()
    gone.act("draw", kind="label", text="Mine", x=0, y=0)
    gone.act("leave")
    heir = first[0].join("Zofia", claim=gone.seat)
    first[0].act("answer", agree=True)
    heir.act("draw", kind="label", text="Hers", x=0, y=0)
    sequel = go_on(first)[0]
    copy = imported(api, sequel.request("GET", "/export.json").content)[0]
    seen = copy.snapshot()
    names = {
        seat["id"]: seat["name"] for seat in (*seen["seats"], *(each["seat"] for each in seen["former"]))
    }
    assert [names[mark["seat"]] for mark in copy.marks()[-2:]] == [gone.name, "Zofia"]
