"""The origin of a socket, and the host's passphrase."""

from urllib.parse import quote

import pytest
from websockets.exceptions import InvalidStatus


def test_a_socket_opens_only_from_our_own_page(start_server):
    server = start_server("--public-url", "https://games.example/table/")
    table = server.api.create("haze")
    for origin in (server.url, "https://games.example", None):
        table.socket(origin=origin).close()
    for origin in (
        "https://other.example",
        "https://games.example.other.example",
        "http://127.0.0.1:1",
        "null",
    ):
        with pytest.raises(InvalidStatus, match="403"):
            table.socket(origin=origin)
    about = server.api.http.get("/api/server").json()
    assert (about["address"], about["reach"]) == ("https://games.example/table", "anyone")


def test_a_passphrase_guards_making_and_importing_and_nothing_else(start_server):
    server = start_server("--passphrase", "süße 100% Äpfel")
    http = server.api.http
    assert http.get("/api/server").json()["passphrase"] is True
    for path in ("/api/tables", "/api/imports"):
        for headers in ({}, {"X-Hearthside-Passphrase": "apples%ff"}):
            reply = http.post(path, json={"game": "haze"}, headers=headers)
            assert (reply.status_code, reply.json()["code"]) == (401, "passphrase_needed")
    right = {"X-Hearthside-Passphrase": quote("süße 100% Äpfel")}
    table = http.post("/api/tables", json={"game": "haze"}, headers=right).json()["table"]
    token = http.post(f"/api/tables/{table}/seats", json={"name": "Mara"}).json()["token"]
    saved = http.get(f"/api/tables/{table}/export.json", headers={"Authorization": f"Bearer {token}"})
    assert http.post("/api/imports", content=saved.content, headers=right).status_code == 201
