"""The host's list of services, and the check that keeps every call inside it. Nothing here connects."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from hearthside.protocol import Service
from hearthside.rules import Refusal, phrase, say
from hearthside.server.settings import EVERY_SERVICE


class _Known(NamedTuple):
    title: str
    origins: tuple[str, ...]
    path: str
    """All that may follow the origin. A player must not reach a service's other calls or options."""


_CHROMIUM = "https://jmt17.google.com"
_KNOWN: dict[Service, _Known] = {
    "discord": _Known(
        "Discord",
        ("https://discord.com", "https://*.discord.com", "https://discordapp.com"),
        r"/api(/v\d+)?/webhooks/\d+/[\w-]+(\?thread_id=\d+)?",
    ),
    "slack": _Known("Slack", ("https://hooks.slack.com",), r"/services/\w+/\w+/\w+"),
    "ntfy": _Known("ntfy", ("https://ntfy.sh",), r"/[\w-]{1,64}(\?auth=[\w-]+)?"),
    "push": _Known(
        phrase("browser push"),
        (
            "https://fcm.googleapis.com",
            _CHROMIUM,
            "https://updates.push.services.mozilla.com",
            "https://*.push.apple.com",
            "https://*.notify.windows.com",
        ),
        r"(?!.*\.\.)/[\w./:=+~-]+(\?[\w.%=&+/~-]+)?",
    ),
}
# Narrower than any URL parser, so that no two of them can disagree about which host is meant.
_ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?", re.ASCII)


def origin_of(url: str) -> str:
    return "/".join(url.split("/", 3)[:3])


def tidied(typed: str) -> str:
    """A webhook's address without what a phone's keyboard or a sentence did to it."""
    url = typed.strip().lstrip("<(").rstrip(">).,")
    if "://" not in url:
        url = f"https://{url}"
    origin = origin_of(url)
    path, mark, query = url.removeprefix(origin).partition("?")
    return origin.lower() + path.rstrip("/") + mark + query


def _path(service: Service, origin: str) -> str:
    """Chromium, and Chrome's channels other than stable, push by a host that serves much else."""
    return r"/fcm/send/[\w:-]+" if origin == _CHROMIUM else _KNOWN[service].path


def _pattern(origin: str) -> str:
    return re.escape(origin).replace(r"\*", "[a-z0-9-]+")


@dataclass(frozen=True)
class Allowlist:
    origins: tuple[tuple[Service, str], ...]

    @classmethod
    def parse(cls, setting: str) -> "Allowlist":
        """Read a list such as `discord,push,ntfy=https://ntfy.example.org`, or raise `ValueError`."""
        origins: list[tuple[Service, str]] = []
        for entry in [] if setting.strip() == "none" else setting.lower().split(","):
            name, own, origin = entry.strip().rstrip("/").partition("=")
            if name not in _KNOWN:
                raise ValueError(f"“{name}” is no notice service. Choose among {EVERY_SERVICE}, or say none.")
            if own and not _ORIGIN.fullmatch(origin):
                raise ValueError(f"“{origin}” must be a scheme and a host, such as https://ntfy.example.org.")
            origins += [(name, each) for each in ([origin] if own else _KNOWN[name].origins)]
        return cls(tuple(origins))

    @property
    def services(self) -> list[Service]:
        return list(dict.fromkeys(service for service, _ in self.origins))

    def service_of(self, url: str, *, push: bool) -> Service:
        """The service that this address belongs to, or a refusal."""
        listed = [(service, origin) for service, origin in self.origins if (service == "push") == push]
        for service, origin in listed:
            if re.fullmatch(_pattern(origin) + _path(service, origin), url, re.ASCII):
                return service
        for service, origin in listed:
            if re.fullmatch(_pattern(origin), origin_of(url)):
                raise Refusal(
                    "address_not_allowed",
                    say(
                        "That is not an address at which {service} takes messages. "
                        "Copy it again, whole and with nothing added.",
                        service=say(_KNOWN[service].title),
                    ),
                )
        if push:
            raise Refusal(
                "address_not_allowed", say("This server’s host does not allow this browser’s push service.")
            )
        titles = ", ".join(dict.fromkeys(_KNOWN[service].title for service, _ in listed))
        if not titles:
            raise Refusal(
                "address_not_allowed", say("This server’s host allows no service for such notices.")
            )
        raise Refusal(
            "address_not_allowed",
            say(
                "This server does not send notices there. "
                "Give a whole address at a service that the host allows: {services}.",
                services=titles,
            ),
        )
