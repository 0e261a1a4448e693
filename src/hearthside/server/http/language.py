"""The language of a request. Whatever concerns one table then speaks that table's instead."""

from starlette.datastructures import Headers, QueryParams
from starlette.types import ASGIApp, Receive, Scope, Send

from hearthside.languages import ENGLISH, language, negotiated, speaking


class RequestLanguage:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Browsers list their languages best first, so the weights add nothing.
        accepted = Headers(raw=scope.get("headers", [])).get("accept-language", "").split(",")
        # A link cannot set a header, and a browser's offline cache tells replies apart by their address.
        accepted[:0] = QueryParams(scope.get("query_string", b"")).getlist("language")
        with speaking(language(negotiated(tag.partition(";")[0] for tag in accepted) or ENGLISH)):
            await self._app(scope, receive, send)
