"""Serving the built page."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from hearthside.server.http.preview import preview_tags

PAGE = Path(__file__).resolve().parents[2] / "page"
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


async def index(request: Request) -> Response:
    try:
        html = (PAGE / "index.html").read_text("utf-8")
    except FileNotFoundError:
        return PlainTextResponse("The page has not been built. Start the server with ./play.", 503)
    # A relative base keeps every request inside whatever prefix a proxy has put the server under.
    if request.path_params:
        html = html.replace('<base href="./"', '<base href="../"')
    html = html.replace("</head>", f"{await preview_tags(request)}</head>")
    return HTMLResponse(html, headers={"cache-control": "no-cache"})


ROUTES = [
    Route("/", index),
    Route("/host", index),
    Route("/t/{table}", index),
    Route("/rules/{game}", index),
    Mount("/", _Files(directory=PAGE, check_dir=False)),
]
