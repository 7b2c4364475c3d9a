"""Sorts characters by their writing system, so that a PDF can name those it has no font for."""

import unicodedata
from collections import defaultdict

# Unicode names a letter by its script first. These scripts go by other names, or by two words.
_CALLED = {
    "CJK": "Chinese, Japanese or Korean (Han)",
    "HIRAGANA": "Japanese (kana)",
    "KATAKANA": "Japanese (kana)",
    "KATAKANA-HIRAGANA": "Japanese (kana)",
    "HANGUL": "Korean (Hangul)",
}
_PREFIXES = ("CANADIAN", "OLD", "TAI", "NEW", "OL", "LINEAR", "MEETEI", "EGYPTIAN")
_NOT_SCRIPTS = ("MATHEMATICAL", "FULLWIDTH", "HALFWIDTH", "MODIFIER", "IDEOGRAPHIC")
_SYMBOLS = "emoji or other symbols"


def by_script(text: str) -> dict[str, str]:
    """Gather the different characters that need a glyph. Every font has those of ASCII.

    >>> by_script("Мама, 🌙")
    {'Cyrillic': 'Мам', 'emoji or other symbols': '🌙'}
    """
    scripts: defaultdict[str, str] = defaultdict(str)
    for char in sorted(set(text)):
        category = unicodedata.category(char)
        # Marks go with their letters. "Cn" is anything newer than this Python, mostly emoji.
        if not char.isascii() and (category[0] in "LNPS" or category in ("Cn", "Co")):
            scripts[_script(char) if category[0] == "L" else _SYMBOLS] += char
    return dict(scripts)


def _script(letter: str) -> str:
    first, *rest = unicodedata.name(letter, "").split() or [""]
    if not first or first in _NOT_SCRIPTS:
        return _SYMBOLS
    name = f"{first} {rest[0]}" if first in _PREFIXES else first
    return _CALLED.get(first, name.title())
