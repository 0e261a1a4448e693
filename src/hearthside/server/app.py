"""The ASGI application."""

import asyncio
import logging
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
from hearthside.rules import Refusal, say
from hearthside.server import metrics
from hearthside.server.exports.jobs import JobQueue
from hearthside.server.exports.sheet_folder import SheetFolder
from hearthside.server.http import page
from hearthside.server.http.requests import reply
from hearthside.server.http.routing import api_routes
from hearthside.server.live.cache import TableCache
from hearthside.server.live.expiry import erase_periodically
from hearthside.server.live.seat_claims import grant_seat_claims
from hearthside.server.notices.dispatcher import delivering
from hearthside.server.rate_limits import RateLimits, TooFast
from hearthside.server.refusals import status_of, unavailable
from hearthside.server.services import Services
from hearthside.server.settings import Settings
from hearthside.server.websocket import endpoint
from hearthside.store import Unavailable

log = logging.getLogger(__name__)
_SWEEP_SECONDS = 4


def _problem(request: Request, error: Exception) -> tuple[Problem, int]:
    if isinstance(error, Unavailable):
        error = unavailable(error)
    if isinstance(error, Refusal):
        metrics.REFUSALS.labels(error.code).inc()
        return Problem(error.code, error.message), status_of(error)
    if not isinstance(error, HTTPException):
        return Problem("server_fault", say("The server ran into a fault. Tell its host.")), 500
    if page.is_navigation(request):
        message = say("Nothing is here. Check that the link is whole.")
    else:
        message = f"This server has no {request.method} for that address."
    return Problem("no_such_route", message), error.status_code


async def _refuse(request: Request, error: Exception) -> Response:
    problem, status = _problem(request, error)
    if request.scope["type"] == "http" and page.is_navigation(request):
        response = page.problem_page(request, problem.message, status)
    else:
        response = reply(problem, status)
    if isinstance(error, TooFast):
        response.headers["retry-after"] = str(error.seconds)
    return response


async def _sweep_periodically(tables: TableCache, rates: RateLimits) -> None:
    full = False
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        tables.sweep(time.monotonic())
        rates.forget_refilled()
        await tables.context.measure_disk()
        was_full, full = full, tables.context.disk_is_full()
        if full and not was_full:
            log.warning("The database has reached its --disk-limit, so tables take no more moves")


def make_app(settings: Settings, tables: TableCache) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, object]]:
        rates = RateLimits(enforced=settings.rate_limits)
        work = [
            _sweep_periodically(tables, rates),
            grant_seat_claims(tables),
            erase_periodically(tables.context.store),
        ]
        tasks = [asyncio.create_task(each) for each in work]
        sheets = SheetFolder(settings.data / "decks")
        async with delivering(tables, settings) as dispatcher:
            yield {"services": Services(settings, tables, rates, JobQueue(), dispatcher, sheets)}
        for task in tasks:
            task.cancel()

    return Starlette(
        routes=[*endpoint.ROUTES, *api_routes(), *page.ROUTES],
        middleware=[Middleware(GZipMiddleware, compresslevel=5)],
        exception_handlers=dict.fromkeys([Refusal, Unavailable, HTTPException, Exception], _refuse),
        lifespan=lifespan,
    )
