"""A message as Discord, Slack and ntfy each take it, with players' text kept as text."""

import html
import re
from importlib.metadata import version

import httpx

from hearthside.server.notices.address import Address
from hearthside.server.notices.messages import Message

_DISCORD_MARKUP = re.compile(r"[\\*_~`|<>\[\]#:-]")
_SUPPRESS_EMBEDS = 4
_VERSION = version("hearthside")


def webhook_request(address: Address, message: Message, public_url: str | None) -> httpx.Request:
    link = f"{public_url.rstrip('/')}/{message.path}" if public_url else ""
    url = httpx.URL(address.url)
    if address.service == "ntfy":
        query = {"title": message.title} | ({"click": link} if link else {})
        return httpx.Request("POST", url.copy_merge_params(query), content=message.text)
    # A word joiner keeps “@everyone” readable, and from being a mention.
    title, text = (words.replace("@", "@\u2060") for words in (message.title, message.text))
    if address.service == "slack":
        plain = html.escape(f"{title}\n{text}", quote=False)
        body = {"text": f"{plain}\n{link}".rstrip(), "mrkdwn": False, "unfurl_links": False}
        return httpx.Request("POST", url, json=body)
    title, text = (_DISCORD_MARKUP.sub(r"\\\g<0>", words) for words in (title, text))
    body = {
        "content": f"**{title}**\n{text}"[: 1999 - len(link)] + f"\n{link}".rstrip(),
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    }
    # Discord may block a caller whose user agent has another form.
    headers = {
        "User-Agent": f"DiscordBot ({httpx.URL(public_url or 'http://localhost')}, {_VERSION}) Hearthside"
    }
    # Unless asked to wait, Discord reports success for a message that it then fails to save.
    return httpx.Request("POST", url.copy_merge_params({"wait": "true"}), json=body, headers=headers)
