"""Finds the Markdown and HTML images in a card's text."""

import re
from collections.abc import Iterator
from html import unescape
from typing import NamedTuple

# Looser than CommonMark, since people type names with spaces in them.
_IMAGE = re.compile(
    r"""
      !\[ (?P<alt>[^\[\]]*+) \] \( (?P<target>(?:[^()\n]++|\([^()\n]*+\))*+) \)
    | <img\b (?P<attributes>(?:"[^"<]*+"|'[^'<]*+'|[^<>])*+) >
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ATTRIBUTE = re.compile(
    r"""(?<![\w-])([\w-]++)\s*+=\s*+(?:["“”]([^"“”]*+)["“”]|'([^']*+)'|(\S++))"""
)
_TITLE = re.compile(r"""\s("[^"]*+"|'[^']*+')$""")


class InlineImage(NamedTuple):
    name: str
    alt: str
    start: int
    end: int

    def taken_out_of(self, text: str) -> str:
        before, after = text[: self.start], text[self.end :]
        return (before + (after.lstrip(" ") if before.endswith(" ") else after)).strip()


def images_in(text: str) -> Iterator[InlineImage]:
    for found in _IMAGE.finditer(text):
        if found["attributes"] is None:
            name, alt = _TITLE.sub("", found["target"].strip()).strip("<> "), found["alt"]
        else:
            pairs = _ATTRIBUTE.findall(found["attributes"])
            values = {key.lower(): "".join(value) for key, *value in pairs}
            name, alt = values.get("src", ""), values.get("alt", "")
        yield InlineImage(unescape(name), unescape(alt), *found.span())
