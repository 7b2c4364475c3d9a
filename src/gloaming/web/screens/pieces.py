"""A screen is a set of named pieces, so that only those that change need be sent."""

from array import array
from collections.abc import Collection
from functools import lru_cache
from typing import ClassVar, TypeAlias

import msgspec

from gloaming.kit import Value


class Part(Value, frozen=True, gc=False):
    """The values for one template macro, whose parameters are this class's fields."""

    macro: ClassVar[str]
    """`file.name`, of a file in `templates/parts`."""


class Piece(msgspec.Struct, frozen=True, gc=False):
    """Not a `Value`, which would keep its hash: a table has hundreds, each hashed once."""

    slot: str
    """The id of the element that it goes in."""
    part: Part
    order: int = 0
    """Its place, if that can change while it does not. A piece that differs in it is sent again."""


Pieces: TypeAlias = dict[str, Piece]
"""By element id, in the order that they appear in their slots."""


_HASH_BYTES = array("q").itemsize


class Hashes(msgspec.Struct, gc=False):
    """All that must be kept of a section to tell what has changed, in less room than a dict."""

    names: tuple[str, ...]
    packed: bytes


class Changes(msgspec.Struct, gc=False):
    put: list[tuple[str, Piece, str | None]]
    """Each piece that is new or different, with the one before it in its slot and section."""
    drop: Collection[str]


@lru_cache(maxsize=1024)
def _one_copy(names: tuple[str, ...]) -> tuple[str, ...]:
    """Every open page keeps its pieces' names, and most pages have the same ones."""
    return names


forget_names = _one_copy.cache_clear


class Section:
    """Pieces that are made together. While it is kept and used again, none need be compared."""

    __slots__ = ("hashes", "pieces")

    def __init__(self, pieces: Pieces, hashes: Hashes | None = None) -> None:
        self.pieces = pieces
        self.hashes = hashes or Hashes(
            _one_copy((*pieces,)), array("q", [*map(hash, pieces.items())]).tobytes()
        )

    def last_in(self, slot: str) -> str | None:
        for name, piece in reversed(self.pieces.items()):
            if piece.slot == slot:
                return name
        return None

    def changes_since(self, shown: Hashes) -> Changes:
        names, packed = self.hashes.names, self.hashes.packed
        if packed == shown.packed:
            return _NO_CHANGES
        put, was = [], {*array("q", shown.packed)}
        last_in_slot: dict[str, str] = {}
        for name, piece, now in zip(names, self.pieces.values(), array("q", packed), strict=True):
            if now not in was:
                put.append((name, piece, last_in_slot.get(piece.slot)))
            last_in_slot[piece.slot] = name
        return Changes(put, () if names is shown.names else {*shown.names}.difference(names))


_NO_CHANGES = Changes([], ())
EMPTY = Section({})


class SharedSection(Section):
    """One that many pages show. It is compared once for all those that shared the one before."""

    __slots__ = ("_compared",)

    def __init__(self, pieces: Pieces, hashes: Hashes | None = None) -> None:
        super().__init__(pieces, hashes)
        self._compared: tuple[Hashes, Changes] | None = None

    def changes_since(self, shown: Hashes) -> Changes:
        if self._compared is None or self._compared[0] is not shown:
            self._compared = shown, super().changes_since(shown)
        return self._compared[1]

    def moved_on(self, dropped: int, added: Pieces) -> "SharedSection":
        """Drop so many pieces from the start and add some at the end, and read none of the rest."""
        old, new, pieces = self.hashes, Section(added), self.pieces.copy()
        for name in old.names[:dropped]:
            del pieces[name]
        packed = old.packed[dropped * _HASH_BYTES :] + new.hashes.packed
        moved = SharedSection(pieces, Hashes(old.names[dropped:] + new.hashes.names, packed))
        put = [  # Before the added pieces are in it, so that they follow its last.
            (name, piece, after or moved.last_in(piece.slot))
            for name, piece, after in new.changes_since(EMPTY.hashes).put
        ]
        pieces |= added
        moved._compared = old, Changes(put, old.names[:dropped])
        return moved


class Screen(tuple[Section, ...]):
    """No piece is in two of its sections."""

    __slots__ = ()

    @property
    def pieces(self) -> Pieces:
        return {name: piece for section in self for name, piece in section.pieces.items()}

    @property
    def hashes(self) -> list[Hashes]:
        return [section.hashes for section in self]

    def last_before(self, section: Section, slot: str) -> str | None:
        """Name the last piece that the sections before this one put in a slot."""
        for earlier in reversed(self[: self.index(section)]):
            if name := earlier.last_in(slot):
                return name
        return None
