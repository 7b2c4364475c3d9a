"""A screen is a set of named pieces, so that only those that change need be sent."""

from typing import ClassVar, NamedTuple, TypeAlias

from gloaming.kit import Value


class Part(Value, frozen=True):
    """The values for one template macro, whose parameters are this class's fields."""

    macro: ClassVar[str]
    """`file.name`, of a file in `templates/parts`."""


class Piece(NamedTuple):
    slot: str
    """The id of the element that it goes in."""
    part: Part
    order: int = 0
    """Its place, if that can change while it does not. A piece that differs in it is sent again."""


Pieces: TypeAlias = dict[str, Piece]
"""By element id, in the order that they appear in their slots."""
Hashes: TypeAlias = dict[str, int]
"""Each piece's hash. It is all that must be kept of a screen to tell what has changed."""


class Screen(NamedTuple):
    pieces: Pieces
    hashes: Hashes

    @classmethod
    def of(cls, pieces: Pieces) -> "Screen":
        return cls(pieces, {name: hash(piece) for name, piece in pieces.items()})

    def then(self, *others: "Screen") -> "Screen":
        pieces, hashes = self.pieces.copy(), self.hashes.copy()
        for other in others:
            pieces |= other.pieces
            hashes |= other.hashes
        return Screen(pieces, hashes)
