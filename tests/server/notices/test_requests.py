"""What the services ask of a request's form."""

import json
import re
from base64 import urlsafe_b64decode

import pytest
from py_vapid import Vapid02

from hearthside.server.notices.push import PushSender


def test_discord_gets_its_kind_of_user_agent_and_a_forums_thread(start_server, services):
    server = start_server(*services.flags(), "--public-url", "https://games.example.org")
    (mara,) = server.api.seated("haze", ["Mara"], start=False)
    inbox = services.inbox("discord")
    inbox.give(mara, url=f"{inbox.url}?thread_id=42")
    (call,) = inbox.calls
    assert re.match(r"DiscordBot \(https://games\.example\.org, \d[\w.]+\)", call.headers["User-Agent"])
    assert call.query == {"thread_id": "42", "wait": "true"}


@pytest.mark.parametrize(
    ("address", "subject"),
    [
        ("https://games.example.org:8443/table", "https://games.example.org"),
        ("https://laptop.tail1234.ts.net", "https://laptop.tail1234.ts.net"),
        *(
            (private, "mailto:hearthside@example.org")
            for private in (
                None,
                "http://games.example.org",
                "https://localhost",
                "https://games.localhost",
                "https://laptop",
                "https://laptop.local",
                "https://nas.home.arpa",
                "https://games.internal",
                "https://192.168.1.5",
            )
        ),
    ],
)
def test_a_vapid_subject_is_never_on_a_private_name(address, subject):
    key = Vapid02()
    key.generate_keys()
    header = PushSender(key.private_pem(), address)._jwt_headers("https://web.push.apple.com")[
        "Authorization"
    ]
    assert json.loads(urlsafe_b64decode(header.split(".")[1] + "=="))["sub"] == subject
