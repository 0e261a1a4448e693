"""Serving the built page."""

import re
from html import escape
from pathlib import Path
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from hearthside.languages import spoken
from hearthside.server.http.preview import preview

PAGE = Path(__file__).resolve().parents[2] / "page"
_PLACE = re.compile(r"/((?:t|rules)/[A-Za-z0-9_-]+|host\b|(?=\W*$))[^#]*(?:#(.*))?", re.DOTALL)
"""A page's path, then what a sentence or a chat left on its end, then a fragment that was sent encoded."""
# Never the system's own list: a Windows registry can give a script a type that browsers refuse to run.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["content-type"] = _TYPES.get(Path(path).suffix, "application/octet-stream")
        # An asset's name holds a hash of its content.
        lasting = Path(path).parts[:1] == ("assets",)
        response.headers["cache-control"] = "public, max-age=31536000, immutable" if lasting else "no-cache"
        return response

    async def check_config(self) -> None:
        """A checkout whose page is not built still serves the API."""


def _root(request: Request) -> str:
    """Relative, which keeps every request inside whatever prefix a proxy has put the server under."""
    return "../" * (request.scope["raw_path"].count(b"/") - 1) or "./"


def _page(request: Request, head: str, language: str, status: int = 200) -> Response:
    try:
        html = (PAGE / "index.html").read_text("utf-8")
    except FileNotFoundError:
        return PlainTextResponse("The page has not been built. Start the server with ./play.", 503)
    html = html.replace('<base href="./"', f'<base href="{_root(request)}"').replace(
        "</head>", f"{head}</head>"
    )
    html = html.replace('<html lang="en"', f'<html lang="{language}"')
    return HTMLResponse(html, status, headers={"cache-control": "no-cache", "vary": "accept-language"})


def _redirect_to_tidy_link(request: Request) -> Response | None:
    path = request.scope["path"]
    found = _PLACE.fullmatch(path)
    if not found or path == f"/{found[1]}":
        return None
    query = quote(request.scope["query_string"], safe="=&%")
    fragment = quote(found[2] or "", safe="=&")
    return RedirectResponse(
        _root(request) + found[1] + (query and f"?{query}") + (fragment and f"#{fragment}")
    )


async def index(request: Request) -> Response:
    return _redirect_to_tidy_link(request) or _page(request, *await preview(request))


def is_navigation(request: Request) -> bool:
    """Some HTTP libraries ask for HTML by default, so the API wants a second sign of a browser."""
    if request.method not in ("GET", "HEAD") or "text/html" not in request.headers.get("accept", ""):
        return False
    return not request.scope["path"].startswith("/api/") or "upgrade-insecure-requests" in request.headers


def problem_page(request: Request, message: str, status: int) -> Response:
    tidy = _redirect_to_tidy_link(request) if status == 404 else None
    return tidy or _page(request, f'<meta name="problem" content="{escape(message)}">', spoken().code, status)


ROUTES = [
    Route("/", index),
    Route("/host", index),
    Route("/t/{table:path}", index),
    Route("/rules/{game:path}", index),
    Mount("/", _Files(directory=PAGE, check_dir=False)),
]
