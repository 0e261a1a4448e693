"""The list is a matter of strings: these tests open no connection."""

import pytest

from hearthside.rules import Refusal
from hearthside.server.notices.allowlist import EVERY_SERVICE, Allowlist, tidied

DEFAULT = Allowlist.parse(EVERY_SERVICE)


@pytest.mark.parametrize(
    ("url", "service"),
    [
        ("https://discord.com/api/webhooks/123/a-B_c", "discord"),
        ("https://ptb.discord.com/api/v10/webhooks/123/abc?thread_id=4", "discord"),
        ("https://hooks.slack.com/services/T0/B0/abc", "slack"),
        ("https://ntfy.sh/our-year", "ntfy"),
        ("https://fcm.googleapis.com/fcm/send/abc:APA91-b_c", "push"),
        ("https://jmt17.google.com/fcm/send/abc:APA91-b_c", "push"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA", "push"),
        ("https://web.push.apple.com/QAbc", "push"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2bA%3d", "push"),
    ],
)
def test_the_usual_services_are_allowed(url, service):
    assert DEFAULT.service_of(url, push=service == "push") == service


@pytest.mark.parametrize("push", [False, True])
@pytest.mark.parametrize(
    "url",
    [
        "",
        "ntfy.sh/topic",
        "http://ntfy.sh/topic",
        "https://example.org/topic",
        "https://localhost/topic",
        "https://ntfy.sh:8443/topic",
        "https://jmt17.google.com/video/abc",
        "https://ntfy.sh.example.org/topic",
        "https://ntfy.sh@example.org/topic",
        "https://ntfy.sh\\@example.org/topic",
        "https://example.org/.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://ntfy.sh/topic\n",
        "https://ntfy.sh/tøpic",
        "https://ntfy.sh/topic?email=mara@example.org",
        "https://ntfy.sh/v1/account",
        "https://discord.com/api/webhooks/1/a/../../../users",
        "https://fcm.googleapis.com/fcm/../other",
    ],
)
def test_anything_else_is_refused(url, push):
    with pytest.raises(Refusal) as refused:
        DEFAULT.service_of(url, push=push)
    assert refused.value.code == "address_not_allowed"


@pytest.mark.parametrize(
    "typed",
    ["ntfy.sh/Topic", "Https://Ntfy.sh/Topic", "https://ntfy.sh/Topic/", " <https://ntfy.sh/Topic>. "],
)
def test_an_address_is_taken_as_people_type_it(typed):
    assert tidied(typed) == "https://ntfy.sh/Topic"


def test_a_host_can_swap_a_service_for_their_own():
    allowed = Allowlist.parse("push, ntfy=https://ntfy.example.org/")
    assert allowed.services == ["push", "ntfy"]
    assert allowed.service_of("https://ntfy.example.org/topic", push=False) == "ntfy"
    with pytest.raises(Refusal):
        allowed.service_of("https://ntfy.sh/topic", push=False)


def test_none_allows_nothing():
    assert Allowlist.parse("none").services == []


@pytest.mark.parametrize("setting", ["", "telegram", "ntfy=example.org", "ntfy=https://*"])
def test_a_list_that_makes_no_sense_is_an_error(setting):
    with pytest.raises(ValueError, match="“"):
        Allowlist.parse(setting)
