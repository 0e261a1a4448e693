"""Deflate for a socket. Its context is kept, so what an update repeats of the last costs next to nothing."""

from collections.abc import Sequence

from websockets.exceptions import PayloadTooBig
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import Frame
from websockets.typing import ExtensionParameter

from hearthside.server import limits

_WORTH_DEFLATING = range(1400, 256 * 1024)
"""A shorter frame fits in one packet as it is. A longer one would hold up the other tables."""


class Deflate(ServerPerMessageDeflateFactory):
    """One socket's offer of permessage-deflate."""

    def __init__(self) -> None:
        super().__init__(client_no_context_takeover=True, compress_settings={"level": 1, "memLevel": 4})
        self.inflated = 0
        """Bytes of frames received. The socket sets it to 0 at each read."""

    def process_request_params(  # type: ignore[override]
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], Extension]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _Sparing(self, agreed)


class _Sparing(Extension):
    def __init__(self, offer: Deflate, agreed: Extension) -> None:
        self.name = agreed.name
        self._offer = offer
        self._agreed = agreed

    def encode(self, frame: Frame) -> Frame:
        return self._agreed.encode(frame) if len(frame.data) in _WORTH_DEFLATING else frame

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        # All the frames of a read are inflated at once, and each can grow a thousandfold.
        frame = self._agreed.decode(frame, max_size=max_size)
        self._offer.inflated += len(frame.data)
        if self._offer.inflated > limits.INFLATED_BYTES:
            raise PayloadTooBig(None, limits.INFLATED_BYTES)
        return frame
