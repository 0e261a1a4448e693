"""The ASGI application."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response

from hearthside.protocol import Problem
from hearthside.rules import Refusal
from hearthside.server import metrics
from hearthside.server.exports import routes as exports
from hearthside.server.exports.jobs import Queue
from hearthside.server.http import page, routes
from hearthside.server.http.requests import reply
from hearthside.server.live.cache import Tables
from hearthside.server.live.expiry import keep_erasing
from hearthside.server.live.seat_claims import keep_the_door
from hearthside.server.notices import routes as notices
from hearthside.server.notices.dispatcher import delivering
from hearthside.server.rate_limits import Rates, TooFast
from hearthside.server.refusals import status_of
from hearthside.server.settings import Settings
from hearthside.server.websocket import endpoint

_TIDY_SECONDS = 4


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        metrics.REFUSALS.labels(error.code).inc()
        response = reply(Problem(error.code, error.message), status_of(error))
        if isinstance(error, TooFast):
            response.headers["retry-after"] = str(error.seconds)
        return response
    if not isinstance(error, HTTPException):
        return reply(Problem("server_fault", "The server ran into a fault. Tell its host."), 500)
    return reply(
        Problem("no_such_route", f"This server has no {request.method} for that address."), error.status_code
    )


async def _keep_tidy(tables: Tables, rates: Rates) -> None:
    while True:
        await asyncio.sleep(_TIDY_SECONDS)
        tables.tidy(time.monotonic())
        rates.forget_rested()


def make_app(settings: Settings, tables: Tables) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, object]]:
        rates = Rates(enforced=settings.rate_limits)
        work = [_keep_tidy(tables, rates), keep_the_door(tables), keep_erasing(tables.house.store)]
        tasks = [asyncio.create_task(each) for each in work]
        async with delivering(tables, settings) as courier:
            yield {
                "tables": tables,
                "settings": settings,
                "rates": rates,
                "exports": Queue(),
                "courier": courier,
            }
        for task in tasks:
            task.cancel()

    return Starlette(
        routes=[*endpoint.ROUTES, *routes.ROUTES, *exports.ROUTES, *notices.ROUTES, *page.ROUTES],
        middleware=[Middleware(GZipMiddleware, compresslevel=5)],
        exception_handlers={Refusal: _refuse, HTTPException: _refuse, Exception: _refuse},
        lifespan=lifespan,
    )
