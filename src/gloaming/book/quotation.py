"""Quotation marks and apostrophes, as a printer would set them."""

import re
from typing import NamedTuple

from gloaming.i18n import Language, _, translate

# Stars are passed over, since they may be emphasis, which takes no room.
_MARK = re.compile(r"""(?P<mark>["'])(?=\**(?P<after>.?))""")
_SHORTENED = re.compile(r"(?i)\d\d(?:s|\b)(?!')|(?:tis|twas|em|til|cause|bout|n)\b")
_OPENERS, _DASHES = "([{“‘«¿¡", "-–—/"


class Quotes(NamedTuple):
    """The marks that a language puts round speech."""

    opening: str
    closing: str

    def curled(self, text: str) -> str:
        """Turn straight marks into these, and single ones into curly. Nothing else changes."""
        if '"' not in text and "'" not in text:
            return text
        letters = [*text]
        # Where the writer has used angled marks, straight ones are for a quotation inside them.
        opening, closing = ("“", "”") if "«" in text else self
        for found in _MARK.finditer(text):
            at = start = found.start()
            while start and letters[start - 1] == "*":
                start -= 1
            opens = _opens(letters[start - 1] if start else " ", found["after"])
            if found["mark"] == '"':
                letters[at] = opening if opens else closing
            else:
                letters[at] = "‘" if opens and not _SHORTENED.match(text, at + 1) else "’"
        return "".join(letters)


def quotes_of(language: Language) -> Quotes:
    # Translators: the marks round speech in the book.
    return Quotes(*translate(_("“{words}”", words="|"), language).split("|"))


def _opens(before: str, after: str) -> bool:
    if before in _DASHES:  # It may lead in to speech, or break it off.
        return after.isalnum()
    return (before.isspace() or before in _OPENERS) and bool(after.strip())
