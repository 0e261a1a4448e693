"""What a chat shows for a pasted link. The chat keeps it, so it holds no story and no player."""

from contextlib import suppress
from html import escape

from starlette.requests import Request

from hearthside.rules import Refusal
from hearthside.server.services import services_of, table_of


async def preview_tags(request: Request) -> str:
    title, about = "Hearthside", "A shared table for storytelling games with no game master."
    if "table" in request.path_params:
        with suppress(Refusal):
            async with table_of(request).reading() as (table, _):
                title = table.title or table.game.title
                about = f"You are invited to a game of {table.game.title}. It takes no account."
    address = services_of(request).settings.public_url or str(request.base_url).rstrip("/")
    tags = {
        "og:type": "website",
        "og:site_name": "Hearthside",
        "og:title": title,
        "og:description": about,
        "og:image": f"{address}/icons/512.png",
    }
    return "".join(f'<meta property="{name}" content="{escape(text)}">' for name, text in tags.items())
