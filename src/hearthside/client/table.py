"""A table on a server, as one seat or a spectator has it."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, Self, TypeVar
from urllib.parse import quote

from msgspec import Struct
from msgspec.json import Decoder

from hearthside import protocol
from hearthside.client.connection import Connection, Unreachable
from hearthside.client.links import read_link, server_of

T = TypeVar("T")

_WAIT_SECONDS = 20


class Update(Struct, frozen=True):
    """The whole snapshot, and what has changed in the journal and on the map since the last update."""

    snapshot: protocol.Snapshot
    entries: list[protocol.Entry]
    marks: list[protocol.Mark]
    removed: list[str]


_snapshot = Decoder(protocol.Snapshot).decode
_committed = Decoder(protocol.Committed).decode
_frame = Decoder(protocol.Update).decode


def _update(body: bytes) -> Update:
    frame = _frame(body)
    return Update(_snapshot(body), frame.entries or [], frame.marks or [], frame.removed or [])


class Table:
    """Opened with an invitation it watches; with a seat's link it plays that seat.

    Every call is sent again for up to `patience` seconds, and takes effect once. A "no" raises
    `hearthside.rules.Refusal`, and no answer `Unreachable`. Threads may share one.
    """

    def __init__(self, link: str, *, patience: float = 30.0) -> None:
        server, self._id, self._token = read_link(link)
        self._connection = Connection(server, patience)

    @classmethod
    def create(
        cls,
        server: str,
        game: str,
        *,
        title: str | None = None,
        options: Mapping[str, Any] | None = None,
        passphrase: str | None = None,
        patience: float = 30.0,
    ) -> Self:
        """Make a table, and watch it."""
        table = cls(f"{server_of(server)}/t/{secrets.token_hex(16)}", patience=patience)
        body = protocol.NewTable(game, title, dict(options or {}), table._id)
        headers = {"x-hearthside-passphrase": quote(passphrase)} if passphrase else {}
        return table._connection.call("tables", lambda _: table, headers=headers, body=body)

    @property
    def invitation(self) -> str:
        """The link to share."""
        return f"{self._connection.server}/t/{self._id}"

    @property
    def link(self) -> str:
        """This seat's private link, which also opens in a browser. For a spectator, the invitation."""
        return self.invitation + (f"#seat={quote(self._token, safe='')}" if self._token else "")

    def join(self, name: str, *, claim: str | None = None) -> "Table":
        """Take a seat, or ask for the one whose id is `claim`, and give the table as that seat has it.

        After the start its snapshot is `pending` until a player admits it.
        """
        token = secrets.token_hex(16)

        def seated(_: bytes) -> "Table":
            return Table(f"{self.invitation}#seat={token}", patience=self._connection.patience)

        body = protocol.NewSeat(name, token=token, claim=claim)
        return self._connection.call(f"tables/{self._id}/seats", seated, headers={}, body=body)

    def snapshot(self) -> protocol.Snapshot:
        return self._call("", _snapshot)

    def prompts(self) -> list[protocol.Prompt]:
        """What this seat may do now."""
        return self.snapshot().prompts

    def journal(self) -> list[protocol.Entry]:
        return self._call("/journal", Decoder(protocol.Journal).decode).entries

    def marks(self) -> list[protocol.Mark]:
        return self._call("/marks", Decoder(protocol.Marks).decode).marks

    def sparks(self) -> list[str]:
        """Questions for a player who is stuck."""
        return self._call("/sparks", Decoder(protocol.Sparks).decode).sparks

    def act(self, action: str | protocol.Prompt, /, **values: Any) -> int:
        """Answer a prompt, or take an action by its name. Gives the change's `seq` once it is stored.

        A name answers whichever prompt is open for it by then. A `Prompt` answers that question or none.
        """
        id = secrets.token_hex(12)
        if not isinstance(action, str):
            return self._send(protocol.Command(id, action.action, action.id, values))

        @cache
        def command() -> protocol.Command:
            prompt = next((each.id for each in self.prompts() if each.action == action), None)
            return protocol.Command(id, action, prompt, values)

        def send() -> int:
            try:
                return self._send(command())
            except Unreachable as error:
                raise Unreachable(str(error), send) from None

        return send()

    def table_action(self, action: str, /, **values: Any) -> int:
        """Take one of the table's actions that need no prompt, even if the game has a move of that name."""
        return self._send(protocol.Command(secrets.token_hex(12), action, None, values))

    def updates(
        self, after: int = 0, *, on_trouble: Callable[[Unreachable], None] | None = None
    ) -> Iterator[Update]:
        """The table as it stands, with the streams since seq `after`, and then each change as it comes.

        Changes that come close together may arrive as one. It outlasts any outage and misses nothing;
        `on_trouble` is told each time that `patience` runs out, and may raise to give up.
        """
        wait = 0
        while True:
            try:
                update = self._call(f"/updates?after={after}&wait={wait}", _update, wait=wait)
            except Unreachable as error:
                if on_trouble:
                    on_trouble(error)
                self._connection.back_off()
                wait = 0
                continue
            if not wait or update.snapshot.seq != after:
                yield update
            after, wait = update.snapshot.seq, _WAIT_SECONDS

    def close(self) -> None:
        """Let go of the connections. The seat stays yours."""
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _send(self, command: protocol.Command) -> int:
        return self._call("/commands", _committed, command).seq

    def _call(self, path: str, read: Callable[[bytes], T], body: object = None, wait: float = 0) -> T:
        headers = {"authorization": f"Bearer {self._token}"} if self._token else {}
        return self._connection.call(f"tables/{self._id}{path}", read, headers=headers, body=body, wait=wait)
