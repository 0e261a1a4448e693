"""The page's catalogue, read from the same `.po` files that translators edit."""

import asyncio
import gettext
from functools import cache
from hashlib import sha256

import msgspec
from babel import Locale
from starlette.requests import Request
from starlette.responses import Response

from hearthside.languages import catalogues, codes, forms
from hearthside.protocol.http import PageCatalogue
from hearthside.rules import Refusal
from hearthside.server.http.routing import route
from hearthside.table import quoted

_SAMPLE_COUNTS = range(200)


@route("GET", "/api/languages/{code}")
async def page_catalogue(request: Request) -> Response:
    code = request.path_params["code"]
    if code not in codes():
        raise Refusal("no_such_route", f"This server lacks the language {quoted(code)}.")
    body, tag = await asyncio.to_thread(_encoded, code)
    headers = {"cache-control": "no-cache", "etag": tag}
    if tag in request.headers.get("if-none-match", ""):
        return Response(None, 304, headers)
    return Response(body, 200, headers, "application/json")


@cache
def _encoded(code: str) -> tuple[bytes, str]:
    page, category = PageCatalogue(code, {}), Locale.parse(code, sep="-").plural_form
    for catalogue in reversed(catalogues(code, "page")):
        # gettext numbers the plural forms, and `Intl` names them.
        number = gettext.c2py(catalogue.plural_expr)
        numbers = {"other": -1} | {category(count): number(count) for count in _SAMPLE_COUNTS}
        for message in (message for message in catalogue if message.id):
            english, said = forms(message.id)[0], forms(message.string)
            page.messages[f"{message.context}\x04{english}" if message.context else english] = (
                {name: said[min(at, len(said) - 1)] for name, at in numbers.items()}
                if message.pluralizable
                else said[0]
            )
    body = msgspec.json.encode(page)
    return body, f'"{sha256(body).hexdigest()[:32]}"'
