"""Finding words in a story."""

import re
from typing import NamedTuple

from gloaming.cards.prose import runs
from gloaming.kit import Circle
from gloaming.table.model.events import Line, SceneTitled
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.story import place_of

_AROUND, _LONGEST = 90, 120
_ALIKE = {" ": r"\s+", **dict.fromkeys("'‘’", "['‘’]"), **dict.fromkeys('"“”«»', '["“”«»]')}
"""What is typed in a search box, and all that it may stand for in a line."""


class Hit(NamedTuple):
    entry: Entry
    before: str
    words: str
    after: str

    @property
    def place(self) -> int:
        return place_of(self.entry)

    @property
    def leads_to(self) -> int:
        return (
            self.entry.event.scene if isinstance(self.entry.event, SceneTitled) else self.entry.id
        )


class Finder:
    """Finds the first place in an entry, whatever its case, emphasis or kind of apostrophe.

    A character's name finds the lines that they speak too.
    """

    def __init__(self, wanted: str, circle: Circle) -> None:
        letters = " ".join(wanted[:_LONGEST].replace("*", "").split()) or "*"
        pattern = "".join(_ALIKE.get(each) or re.escape(each) for each in letters)
        self._pattern, self._circle = re.compile(pattern, re.I), circle

    def hit_in(self, entry: Entry) -> Hit | None:
        if entry.text is None:
            return None
        text = "".join(run.text for run in runs(entry.text))
        speaker = entry.event.speaker if isinstance(entry.event, Line) else None
        found = self._pattern.search(text)
        if not (found or (speaker and self._pattern.search(self._circle.character(speaker, "")))):
            return None
        start, end = found.span() if found else (0, 0)
        end = min(end, start + _LONGEST)  # A space stands for any number of them.
        before = "…" * (start > _AROUND) + text[max(start - _AROUND, 0) : start]
        after = text[end : end + _AROUND] + "…" * (end + _AROUND < len(text))
        return Hit(entry.but(text=""), before, text[start:end], after)
