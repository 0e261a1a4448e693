"""What logs, metrics and the disk must not hold."""

import json

from hearthside.server.log_setup import table_tag


def test_logs_and_metrics_hold_no_token_link_or_story_and_the_disk_no_token(start_server):
    server = start_server()
    mara, bram = server.api.seated("haven-swirl", ["Marigold", "Bram"], title="Quince Hollow")
    with mara.socket() as socket:
        socket.command({"id": "a", "action": "say", "values": {"text": "Elderberries"}})
        socket.command({"id": "b", "action": "Elderberries"})
        socket.send("Elderberries")
        socket.until("refusal")
        metrics = server.api.http.get("/metrics").text
    assert server.stop() == 0
    assert {
        "hearthside_change_seconds_count 4.0",
        "hearthside_sockets 1.0",
        "hearthside_tables_in_memory 1.0",
        'hearthside_refusals_total{code="not_open"} 1.0',
    } <= set(metrics.splitlines())
    lines = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
    assert table_tag(mara.table) in [line.get("table") for line in lines]
    for private in (mara.token, mara.table, "Marigold", "Quince", "Elderberries"):
        assert private not in server.output + metrics
    disk = b"".join(file.read_bytes() for file in server.data.glob("hearthside.db*"))
    assert b"Elderberries" in disk
    assert not any(seat.token.encode() in disk for seat in (mara, bram))
