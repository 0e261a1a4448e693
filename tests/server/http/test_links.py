"""Links as people paste them."""

from urllib.parse import urljoin

import httpx
import pytest

from hearthside.client.links import read_link

BROWSER = {"accept": "text/html,*/*", "upgrade-insecure-requests": "1"}
TABLE, TOKEN = "a" * 32, "0f" * 16


@pytest.mark.parametrize(
    ("pasted", "tidy"),
    [
        *(
            (f"/t/{TABLE}{end}", f"/t/{TABLE}")
            for end in ["/", ".", ").", ",", "%3E", "%E2%80%9D", "%20", "/.%0A"]
        ),
        (f"/t/{TABLE}/?big", f"/t/{TABLE}?big"),
        (f"/t/{TABLE}%23seat={TOKEN}", f"/t/{TABLE}#seat={TOKEN}"),
        ("/rules/haze/", "/rules/haze"),
        ("/host/", "/host"),
        ("/).", "/"),
    ],
)
def test_what_a_sentence_leaves_on_a_link_is_dropped_under_any_prefix(api, pasted, tidy):
    reply = httpx.get(api.url + pasted, headers=BROWSER)
    assert reply.status_code == 307
    prefix = "https://games.example/our"
    assert urljoin(prefix + pasted, reply.headers["location"]) == prefix + tidy


@pytest.mark.parametrize("path", ["/nothing", "/t", "/a/b/c", f"/api/tables/{TABLE}/export.md"])
def test_a_browser_gets_a_page_where_a_program_gets_json(api, path):
    reply = httpx.get(api.url + path, headers=BROWSER)
    assert reply.status_code == 404
    assert '<meta name="problem"' in reply.text
    assert httpx.get(api.url + path).json()["code"].startswith("no_such")


def test_a_program_whose_library_asks_for_html_still_gets_json_from_the_api(api):
    reply = httpx.get(f"{api.url}/api/tables/{TABLE}", headers={"accept": "text/html, */*"})
    assert reply.json()["code"] == "no_such_table"


@pytest.mark.parametrize("sentence", ["{}.", "({}).", "<{}>", "{}”"])
def test_the_client_reads_a_link_with_its_sentences_punctuation(sentence):
    link = f"https://games.example/t/{TABLE}"
    assert read_link(sentence.format(link)) == ("https://games.example", TABLE, None)
    assert read_link(sentence.format(f"{link}#seat={TOKEN}")) == ("https://games.example", TABLE, TOKEN)
