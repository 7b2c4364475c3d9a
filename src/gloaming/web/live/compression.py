"""Puts a message in a WebSocket frame, compressed as RFC 7692 says if it is large.

Each frame stands alone. So a socket keeps no compressor, and the size of one frame can tell an
eavesdropper nothing of a secret in an earlier one.
"""

from collections.abc import Sequence
from functools import lru_cache

from isal import isal_zlib
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame, Opcode

OFFER = ServerPerMessageDeflateFactory(
    server_no_context_takeover=True, client_no_context_takeover=True
)
_ONE_PACKET = 1_400
"""Bytes. To compress less would save no time."""
_WINDOW_BITS = 15
_FLUSH_MARK = b"\x00\x00\xff\xff"


class _Deflate(Extension):
    """In place of the library's own, which cannot be given another compressor."""

    def encode(self, frame: Frame) -> Frame:
        compressor = isal_zlib.compressobj(1, wbits=-_WINDOW_BITS, memLevel=5)
        data = compressor.compress(frame.data) + compressor.flush(isal_zlib.Z_SYNC_FLUSH)
        return Frame(frame.opcode, data.removesuffix(_FLUSH_MARK), rsv1=True)


def is_agreed(extensions: Sequence[Extension]) -> bool:
    """A client that asks for a smaller window, as no browser does, is sent plain frames."""
    return any(
        isinstance(each, PerMessageDeflate) and each.local_max_window_bits == _WINDOW_BITS
        for each in extensions
    )


@lru_cache(maxsize=4)  # A table's pages are often sent the same frame, one after another.
def serialize(text: bytes, deflates: bool) -> bytes:
    extensions = [_Deflate()] if deflates and len(text) > _ONE_PACKET else None
    return Frame(Opcode.TEXT, text).serialize(mask=False, extensions=extensions)
