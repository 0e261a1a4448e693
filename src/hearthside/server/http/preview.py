"""What a chat shows for a pasted link. The chat keeps it, so it holds no story and no player."""

from contextlib import suppress
from html import escape

from starlette.requests import Request

from hearthside.languages import spoken
from hearthside.rules import Refusal, say
from hearthside.server.services import services_of, table_of


async def preview(request: Request) -> tuple[str, str]:
    """The tags for the page's head, and their language: at a table, the table's."""
    title, about = "Hearthside", say("A shared table for storytelling games with no game master.")
    code = spoken().code
    if "table" in request.path_params:
        with suppress(Refusal):
            async with table_of(request).reading() as (table, _):
                title, code = table.title or table.game.title, table.language.code
                about = say(
                    "You are invited to a game of {game}. It takes no account.", game=say(table.game.title)
                )
    address = services_of(request).settings.public_url or str(request.base_url).rstrip("/")
    tags = {
        "og:type": "website",
        "og:site_name": "Hearthside",
        "og:title": title,
        "og:description": about,
        "og:image": f"{address}/icons/512.png",
    }
    return "".join(f'<meta property="{name}" content="{escape(text)}">' for name, text in tags.items()), code
