"""Finding where a name is mentioned in the story, so that a strike can take it out there too."""

import re
import unicodedata
from functools import cached_property

from gloaming import limits
from gloaming.kit import Correction
from gloaming.table.model.change import Change
from gloaming.table.model.snapshot import Entry

GAP, _SHORT_GAP = "[…]", "…"
_MOST_WORDS = 6
_LONGEST_PATTERN = 120
"""A pattern can take its own length times the text's to match."""
_NOT_NAMES = re.compile(
    r"The|An|His|Her|Their|My|Our|Mrs?|Ms|Miss|Dr|Old|Young|Little|Aunt|Uncle"
    r"|El|La|Una?|Su|Mi|Nuestr[oa]|Don|Doña|Sra?|Señora?|Tí[oa]|Abuel[oa]"
    r"|Den|Det|En|Ei|Et|Hennes|Min|Vår|Gamle|Lille|Herr|Fru|Tante|Onkel"
)


class Name:
    """A name or a note that is looked for."""

    def __init__(self, text: str) -> None:
        self.text = text

    def split(self, text: str) -> list[str]:
        """Give what is between the mentions at even places, and the mentions at odd ones."""
        if len(self.text) <= _LONGEST_PATTERN:
            return self._pattern.split(text)
        parts, start = [], 0
        for between in _lower(text).split(_lower(self.text)):
            found = start + len(between)
            parts += [text[start:found], text[found : found + len(self.text)]]
            start = found + len(self.text)
        return parts[:-1]

    def taken_out_of(self, text: str) -> str | None:
        """Give `None` if it is not mentioned. A text does not grow past the limit on a line."""
        kept = self.split(text)[::2]
        if len(kept) == 1:
            return None
        without = GAP.join(kept)
        return without if len(without) <= limits.LINE else _SHORT_GAP.join(kept)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """Match the whole name in any case, and each part with a capital: Marit, but not The."""
        name = self.text
        parts = (word for word in re.findall(r"\w{2,}", name) if word[0].isupper() and word != name)
        proper = (part for part in parts if not _NOT_NAMES.fullmatch(part))
        # A long text is a note, and the capitals in it only begin its sentences.
        short = len(name.split()) <= _MOST_WORDS and not name.endswith((".", "!", "?"))
        either = "|".join((f"(?i:{_word(name)})", *map(_word, proper if short else ())))
        return re.compile(f"({either})")


def _lower(text: str) -> str:
    """Keep each letter in its place. İ would become two, and Σ depends on what follows it."""
    return text.replace("İ", "i").lower().replace("ς", "σ")


def _word(text: str) -> str:
    """Match whole words only, in the scripts that have spaces between them."""
    before, after = (_is_spaced(letter) for letter in (text[0], text[-1]))
    return r"(?<!\w)" * before + re.escape(text) + r"(?!\w)" * after


def _is_spaced(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) != "W" and not "\u0e00" <= letter <= "\u0eff"


class Search:
    """What a strike needs of the whole story. It is gathered entry by entry, before the move.

    It keeps one name throughout, whoever is renamed meanwhile, and no words but one part's.
    """

    def __init__(self, name: str) -> None:
        self.name, self.through = Name(name), 0
        self.replaces: dict[int, int] = {}
        """For each correction, the entry that it corrected."""
        self.mentions: dict[int, int] = {}
        """The length of each entry that has yet to be reworded, oldest first."""
        self.part: dict[int, str | None] = {}
        """The words of those that are next, as they are now."""
        self.counted = False
        """An earlier part has been counted against the cap on strikes."""

    def read(self, entry: Entry) -> None:
        self.through = entry.id
        if not entry.text:
            return
        if isinstance(entry.event, Correction) and entry.event.replaces:
            self.replaces[entry.id] = entry.event.replaces
        if self.name.text and len(self.name.split(entry.text)) > 1:
            self.mentions[entry.id] = len(entry.text)

    def note_done(self, change: Change) -> None:
        self.counted |= change.table.snapshot.strikes != change.before.snapshot.strikes
        for entry in self.part:
            del self.mentions[entry]
