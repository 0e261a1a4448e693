"""The next evening, as a calendar file."""

from datetime import UTC, datetime, timedelta
from hashlib import sha256

from starlette.requests import Request
from starlette.responses import Response

from hearthside.rules import Refusal, say
from hearthside.server.http.requests import reading
from hearthside.server.http.routing import route
from hearthside.server.services import services_of

_LENGTH = timedelta(hours=3)


@route("GET", "/api/tables/{table}/evening.ics")
async def evening(request: Request) -> Response:
    from icalendar import Calendar, Event  # Imported late: it would slow every start of the server.

    id = request.path_params["table"]
    address = services_of(request).settings.public_url or str(request.base_url)
    link = f"{address.rstrip('/')}/t/{id}"
    event = Event()
    async with reading(request) as (table, _):
        if table.next_evening is None:
            raise Refusal(
                "no_next_evening", say("This table has set no date. Choose one under “Stop for tonight”.")
            )
        start = datetime.fromtimestamp(table.next_evening, UTC)
        # With the same id and a higher sequence number, a calendar moves its entry and adds no second one.
        event.add("uid", f"{sha256(id.encode()).hexdigest()[:32]}@hearthside")
        event.add("sequence", table.seq)
        event.add("dtstamp", datetime.fromtimestamp(table.changed_at, UTC))
        event.add("dtstart", start)
        event.add("dtend", start + _LENGTH)
        event.add("summary", table.title)
        event.add("description", say("A game of {game}, at {link}", game=say(table.game.title), link=link))
        event.add("url", link)
    calendar = Calendar()
    calendar.add("prodid", "-//Hearthside//Next evening//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    headers = {"cache-control": "no-store", "content-disposition": 'attachment; filename="evening.ics"'}
    return Response(calendar.to_ical(), 200, headers, "text/calendar")
