"""An address, as a table's log stores it."""

from typing import Any

import msgspec
from msgspec import Struct

from hearthside.protocol import PushKeys, Service
from hearthside.table import AddressAdded


class Address(Struct, omit_defaults=True):
    service: Service
    url: str
    keys: PushKeys | None = None
    refused: int | None = None
    """The status with which the service refused a notice. Nothing more is sent here."""

    @classmethod
    def of(cls, added: AddressAdded) -> "Address":
        return msgspec.convert(added.address, cls)

    def stored(self) -> dict[str, Any]:
        plain: dict[str, Any] = msgspec.to_builtins(self)
        return plain
