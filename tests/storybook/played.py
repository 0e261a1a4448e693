"""Tables with a past, for the tests of what is made of them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from itertools import count
from random import Random

from pypdf import PdfReader

from hearthside.kit.inspectable_table import InspectableTable
from hearthside.kit.random_player import RandomPlayer
from hearthside.kit.table import plain
from hearthside.rules import Dice, Refusal
from hearthside.server.installed_games import installed_games
from hearthside.store import Row, open_store
from hearthside.storybook.formats.export import export
from hearthside.table.log import records
from hearthside.table.save_file import document
from hearthside.table.state.seats import Caller
from hearthside.table.views.snapshots import Snapshots

GAMES = {id: game for id, game in installed_games().items() if id in ("haven-swirl", "haze")}
NAMES = ("Mara", "Bram", "Juno")


class Played(InspectableTable):
    def __init__(self, game, names=NAMES, **options):
        super().__init__(GAMES[game] if isinstance(game, str) else game, names, **options)

    @property
    def records(self):
        return [records.decode(body) for body in self.log]

    def export(self, format, fonts=None):
        return export(self.table, self.records, format, fonts)

    def text(self, format):
        """The export's source or, of a PDF, its words."""
        content = self.export(format).content
        return words_of(content) if format == "pdf" else content.decode()

    def token(self, seat):
        return self._tokens[seat]

    def asked(self, seat, action):
        return any(prompt["action"] == action for prompt in self.prompts(seat))

    def by_stand_ins(self, until=lambda table: table.snapshot()["ended"]):
        """Play as companions do. What they leave to people is answered at random."""
        for _ in range(5000):
            if until(self):
                return self
            if not any(self.stand_in(seat) for seat in self.seats):
                self.at_random(1, typing=False, needed_only=True)
        raise AssertionError(f"the game is stuck at: {self.snapshot()['now']}")

    def at_random(self, moves, *, seed=1, typing=True, needed_only=False):
        player = RandomPlayer(seed)
        for _ in range(moves):
            offered = {
                seat: [prompt for prompt in self.prompts(seat) if prompt["needed"] or not needed_only]
                for seat in self.seats
            }
            if not (picked := player.pick(offered)):
                break
            seat, prompt = picked
            optional = {f["name"] for f in prompt["fields"] if f["kind"] == "text" and not f["required"]}
            for values in player.answers(prompt):
                given = {name: value for name, value in values.items() if typing or name not in optional}
                with suppress(Refusal):
                    self.act(seat, prompt["action"], prompt=prompt["id"], **given)
                    break
        return self


def words_of(pdf):
    text = " ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)
    return " ".join(text.replace("\u200b", "").split())


def imported(content, games=GAMES):
    tokens = (f"imported-{number:022}" for number in count())
    return document.read(content, games, 1_900_000_000, Dice(Random(1).randrange), tokens.__next__)


def outcome(table):
    """A table's game, story and map, as a spectator has them."""
    view = plain(Snapshots(table).of(Caller()).view)
    return view, plain(table.journal.standing()), plain(table.marks.stream.standing())


def stored(table, folder, id="a-table-with-a-long-past"):
    """Put the table into the SQLite database in that folder, as a server would have."""

    async def store():
        opened = await open_store(folder, None, serving=False)
        await opened.append(id, [Row(records.decode(body).seq, body) for body in table.log])
        await opened.close()

    # In a thread of its own, since Playwright may hold this one's event loop.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, store()).result()
    return id
