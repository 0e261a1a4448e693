"""Claims to a seat, which depend on who is connected."""

from tests.support.waiting import wait_until


def test_a_claim_is_pending_until_approved_and_its_socket_is_then_updated(api):
    mara, bram = api.seated("haven-swirl", ["Mara", "Bram"])
    again = mara.spectator.join("Bram", claim=bram.seat)
    with again.socket() as socket:
        assert (again.seat, socket.snapshot["pending"]) == (None, True)
        mara.act("answer", agree=True)
        assert socket.until("update")["you"] == bram.seat
        assert socket.until("presence")["here"] == [bram.seat]
    assert bram.snapshot()["displaced"]["seat"] == bram.seat


def test_a_yes_to_a_claim_waits_for_a_connected_holder_until_they_have_gone(api):
    mara, leaver, poller = api.seated("haven-swirl")
    claimants = [holder.join(holder.name, claim=holder.seat) for holder in (poller, leaver)]
    poller.get("/updates")
    with leaver.socket():
        for holder in (poller, leaver):
            mara.act("answer", agree=True)
            assert [holder.seat] in [question["awaited"] for question in mara.snapshot()["questions"]]

    def the_leaver_is_replaced():
        assert poller.get("/updates")["you"] == poller.seat
        return claimants[1].snapshot()["you"] == leaver.seat

    wait_until(the_leaver_is_replaced)
    assert claimants[0].snapshot()["pending"]
