"""Gives a deck's cards the pictures that they name, and says which were left out."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from gloaming.cards.markup import plain_text
from gloaming.cards.picture_ids import id_for, is_id, size_of
from gloaming.i18n import _
from gloaming.kit import Deck, DeckCard
from gloaming.sheets.archive import Archive, Member
from gloaming.sheets.inline_images import InlineImage, images_in
from gloaming.sheets.left_out import Cause, LeftOut, Remarks
from gloaming.sheets.limits import KEPT_BYTES, KEPT_PICTURE_BYTES, MAX_PICTURE_BYTES, MAX_PICTURES
from gloaming.sheets.picture_names import Finder, alt_from

_NO_PICTURE = _("The picture for this card was left out.")


class _Mention(NamedTuple):
    """Where a card names a picture: in a column of its own, or in one half of its text."""

    name: str
    alt: str
    cell: str
    half: str = ""
    inline: InlineImage | None = None


class Illustrator:
    """Attaches one archive's pictures to one deck."""

    def __init__(self, deck: Deck, markup: bool, archive: Archive | None) -> None:
        self.pictures: dict[str, bytes] = {}
        self.remarks = Remarks()
        self.named: set[Member] = set()
        """The files that some card asks for, whether or not they could be used."""
        self._deck, self._markup, self._archive = deck, markup, archive
        self._finder = Finder(archive.files if archive else None)
        self._results: dict[Member, str | Cause] = {}
        for name in {each.name for card in set(deck.cards) for each in self._mentions(card)}:
            with suppress(LeftOut):
                self.named.add(self._finder.find(name))
        share = KEPT_BYTES // min(len(self.named) or 1, MAX_PICTURES)
        self._bytes_each = min(share, KEPT_PICTURE_BYTES)

    def deck(self) -> Deck:
        """Put ids in place of names. A card whose picture is left out keeps its words."""
        return self._deck.but(cards=tuple(map(cache(self._card), self._deck.cards)))

    def _mentions(self, card: DeckCard) -> Iterator[_Mention]:
        if card.picture:
            whole = next(images_in(card.picture), None)  # The column may hold `![alt](name)` too.
            name, alt = (whole.name, whole.alt) if whole else (card.picture, "")
            yield _Mention(name, card.alt or alt, card.picture)
        if self._markup:
            for half, text in (("top", card.top), ("bottom", card.bottom), ("back", card.back)):
                for image in images_in(text):
                    yield _Mention(image.name, image.alt or card.alt, text, half, image)

    def _card(self, card: DeckCard) -> DeckCard:
        mentions = [*self._mentions(card)]
        card = card.but(picture="", alt="")
        for mention in mentions:
            try:
                card = self._with_picture(card, mention)
            except LeftOut as left_out:
                self.remarks.left_out(left_out.cause, mention.cell, mention.name)
        front = [each for each in mentions if each.half != "back"]
        if front and not card.picture and self._is_blank(card):
            return card.but(top="", bottom=front[0].alt or self._name_of(front[0]))
        return card

    def _with_picture(self, card: DeckCard, mention: _Mention) -> DeckCard:
        file = self._finder.find(mention.name)
        if card.picture or mention.half == "back":
            raise LeftOut(Cause.SECOND)
        picture, alt = self._id_of(file), " ".join(mention.alt.split())
        if not alt:
            self.remarks.without_alt(mention.cell, mention.name)
        if mention.inline:
            text = mention.inline.taken_out_of(mention.cell)
            text = text if plain_text(text).strip() or any(images_in(text)) else ""
            card = card.but(top=text) if mention.half == "top" else card.but(bottom=text)
        return card.but(picture=picture, alt=alt or alt_from(file.path))

    def _is_blank(self, card: DeckCard) -> bool:
        halves = (card.top, card.bottom)
        return not "".join(map(plain_text, halves) if self._markup else halves).strip()

    def _name_of(self, mention: _Mention) -> str:
        try:
            return alt_from(self._finder.find(mention.name).path)
        except LeftOut:
            return _NO_PICTURE

    def _id_of(self, file: Member) -> str:
        if file not in self._results:
            try:
                self._results[file] = self._keep(file)
            except LeftOut as left_out:
                self._results[file] = left_out.cause
        if isinstance(result := self._results[file], Cause):
            raise LeftOut(result)
        return result

    def _keep(self, file: Member) -> str:
        from gloaming.sheets.images import as_jpeg  # Only the worker should load Pillow.

        assert self._archive
        if len(self.pictures) == MAX_PICTURES:
            raise LeftOut(Cause.TOO_MANY)
        if file.info.file_size > MAX_PICTURE_BYTES:
            raise LeftOut(Cause.TOO_LARGE)
        data = self._archive.read(file, MAX_PICTURE_BYTES)
        if not data:
            raise LeftOut(Cause.DAMAGED)
        # Encoding a download's picture again changes its bytes a little. It keeps its id, and a
        # margin that was left the first time lets it keep its size.
        name = file.path.name
        jpeg, size = as_jpeg(data, int(self._bytes_each * (1 if is_id(name) else 0.95)))
        if not (is_id(name) and size_of(name) == size and name not in self.pictures):
            name = id_for(jpeg, size)
        self.pictures[name] = jpeg
        return name
