"""The parts of a running server that routes and sockets use."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from hearthside.server.exports.jobs import JobQueue
from hearthside.server.exports.sheet_folder import SheetFolder
from hearthside.server.live.cache import TableCache
from hearthside.server.live.live_table import LiveTable
from hearthside.server.notices.dispatcher import NoticeDispatcher
from hearthside.server.rate_limits import RateLimits, ip_key
from hearthside.server.settings import Settings
from hearthside.table import Caller


@dataclass(frozen=True)
class Services:
    settings: Settings
    tables: TableCache
    rates: RateLimits
    exports: JobQueue
    notices: NoticeDispatcher
    sheets: SheetFolder


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.state.services
    return services


def table_of(connection: HTTPConnection) -> LiveTable:
    return services_of(connection).tables[connection.path_params["table"]]


def client_of(connection: HTTPConnection) -> str:
    """The caller's IP address. uvicorn has put the forwarded one in place, if a trusted proxy gave it."""
    return ip_key(connection.client.host) if connection.client else ""


def reader_of(connection: HTTPConnection, caller: Caller) -> tuple[str, str]:
    """Whose quota a read counts against. Spectators cannot use up a player's."""
    return connection.path_params["table"], caller.seat or client_of(connection)
