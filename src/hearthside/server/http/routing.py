"""The API's routes. To add one, put `@route` on a function in any file under `routes/`."""

import importlib
import pkgutil
from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hearthside.server.http import routes

Handler = Callable[[Request], Awaitable[Response]]
_routes: list[Route] = []


def route(method: str, path: str) -> Callable[[Handler], Handler]:
    """A handler may raise `Refusal` or the store's `Unavailable`: the app turns both into replies."""

    def register(handler: Handler) -> Handler:
        _routes.append(Route(path, handler, methods=[method]))
        return handler

    return register


def api_routes() -> list[Route]:
    for module in pkgutil.iter_modules(routes.__path__, f"{routes.__name__}."):
        importlib.import_module(module.name)
    return _routes
