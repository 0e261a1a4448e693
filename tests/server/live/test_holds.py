"""Stand-ins wait for a player who asks them to, and for no one who has gone."""

import pytest

PACE = {"HEARTHSIDE_COMPANION_PACE": "0.01"}


def hold(socket, **more):
    socket.send({"type": "live", "live": {"kind": "hold", **more}})
    socket.send({"type": "ping"})
    socket.until("pong")


@pytest.mark.parametrize("release", ["done", "gone", "away"])
def test_stand_ins_wait_until_a_hold_ends(start_server, release):
    mara, bram = start_server(env=PACE).api.seated("haven-swirl", names=("Mara", "Bram"), start=False)
    mara.act("add_companion")
    with mara.socket() as socket:
        hold(socket)
        mara.act("start")
        seq = bram.snapshot()["seq"]
        # A long poll that outlasts a hundred of a stand-in's moves.
        bram.get("/updates", after=seq, wait=1)
        assert (bram.snapshot()["seq"], bram.view()["characters"]) == (seq, {})
        if release == "done":
            hold(socket, done=True)
        elif release == "away":
            mara.act("mark_away", seat=mara.seat)
        else:
            socket.close()
        bram.wait_for(lambda snapshot: snapshot["seats"][2]["id"] in snapshot["view"]["characters"])
