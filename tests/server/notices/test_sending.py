import asyncio
import json
import socket
import time
from base64 import urlsafe_b64decode
from email.utils import formatdate

import httpx
import pytest
from py_vapid import Vapid02

from hearthside.protocol import PushKeys
from hearthside.server.notices import sending
from hearthside.server.notices.messages import Message
from hearthside.server.notices.push import PushSender
from hearthside.server.notices.sending import outcome_of
from tests.support.notices import Inbox


@pytest.mark.parametrize(
    ("status", "headers", "attempt", "result", "rest"),
    [
        (201, {}, 1, "sent", 1),
        (200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "64.5"}, 1, "sent", 64.5),
        (200, {"X-RateLimit-Remaining": "3", "X-RateLimit-Reset-After": "64.5"}, 1, "sent", 1),
        (429, {"Retry-After": "65"}, 1, "later", 65),
        (429, {"Retry-After": "nan"}, 1, "later", 1),
        (429, {"Retry-After": "inf"}, 1, "later", 86400),
        (429, {"Retry-After": "soon"}, 1, "later", 5),
        (503, {}, 3, "later", 20),
        (500, {}, 9999, "later", 3600),
        (406, {"Retry-After": "30"}, 1, "later", 30),
        (200, {"X-WNS-Status": "channelthrottled"}, 1, "later", 5),
        (302, {}, 1, "refused", 1),
        (404, {}, 1, "refused", 1),
        (410, {}, 1, "refused", 1),
    ],
)
def test_a_services_reply_decides_whether_and_when_to_retry(status, headers, attempt, result, rest):
    assert outcome_of(httpx.Response(status, headers=headers), attempt) == (result, rest, status)


def test_retry_after_may_be_a_date():
    busy = httpx.Response(503, headers={"Retry-After": formatdate(time.time() + 7200, usegmt=True)})
    assert outcome_of(busy, 1).pause == pytest.approx(7200, abs=120)


@pytest.mark.parametrize(
    ("listening", "scheme", "size"),
    [(False, "http", 1), (True, "https", 1), (True, "http", 64 << 20)],
    ids=["refused", "no handshake", "stalled while sending"],
)
def test_a_call_that_failed_before_all_was_sent_is_made_again(monkeypatch, listening, scheme, size):
    monkeypatch.setattr(sending, "CALL_SECONDS", 0.5)

    async def call(port):
        async with httpx.AsyncHTTPTransport() as transport:
            request = httpx.Request("POST", f"{scheme}://127.0.0.1:{port}/", content=bytes(size))
            return await sending.send(transport, request, 2)

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        if listening:
            deaf.listen()
        assert asyncio.run(call(deaf.getsockname()[1])) == ("later", 10, None)


def test_a_push_keeps_to_apples_and_microsofts_rules(monkeypatch):
    """The requests are built, and never sent."""
    (key := Vapid02()).generate_keys()
    sender, keys = PushSender(key.private_pem(), None), PushKeys(**Inbox("", "push").address["keys"])

    def headers(host, hours):
        monkeypatch.setattr(time, "time", lambda: hours * 3600)
        return sender.request(f"https://{host}/a", keys, Message("Title", "Text", "t/a")).headers

    first, soon, later = (headers("web.push.apple.com", hours)["Authorization"] for hours in (0, 1, 11))
    assert first == soon != later
    assert json.loads(urlsafe_b64decode(first.split(".")[1] + "=="))["exp"] == 12 * 3600
    windows = headers("wns2-par02p.notify.windows.com", 11)
    assert (windows["X-WNS-Cache-Policy"], windows["Authorization"] == later) == ("cache", False)
