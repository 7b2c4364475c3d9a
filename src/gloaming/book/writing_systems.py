"""Groups characters by writing system, so that a PDF can name those it has no font for."""

import unicodedata
from collections import defaultdict
from functools import cache

from gloaming.i18n import ENGLISH, Language, _, translate

# Unicode names a letter by its script first. These scripts go by other names, or by two words.
_KANA = _("Japanese (kana)")
_COMMON_NAMES = {
    "CJK": _("Chinese, Japanese or Korean (Han)"),
    "HIRAGANA": _KANA,
    "KATAKANA": _KANA,
    "KATAKANA-HIRAGANA": _KANA,
    "HANGUL": _("Korean (Hangul)"),
}
_PREFIXES = ("CANADIAN", "OLD", "TAI", "NEW", "OL", "LINEAR", "MEETEI", "EGYPTIAN")
_NOT_SCRIPTS = ("MATHEMATICAL", "FULLWIDTH", "HALFWIDTH", "MODIFIER", "IDEOGRAPHIC")
_SYMBOLS = _("emoji or other symbols")


def by_writing_system(text: str, language: Language) -> dict[str, str]:
    """Gather the different characters that need a glyph. Every font has those of ASCII.

    >>> by_writing_system("Мама, 🌙", ENGLISH)
    {'Cyrillic': 'Мам', 'emoji or other symbols': '🌙'}
    """
    found: defaultdict[str, str] = defaultdict(str)
    for char in sorted(set(text)):
        category = unicodedata.category(char)
        # Marks go with their letters. "Cn" is anything newer than this Python, mostly emoji.
        if not char.isascii() and (category[0] in "LNPS" or category in ("Cn", "Co")):
            name = _name(char, language) if category[0] == "L" else _SYMBOLS
            found[translate(name, language)] += char
    return dict(found)


def _name(letter: str, language: Language) -> str:
    first, *rest = unicodedata.name(letter, "").split() or [""]
    if not first or first in _NOT_SCRIPTS:
        return _SYMBOLS
    name = (f"{first} {rest[0]}" if first in _PREFIXES else first).title()
    return _COMMON_NAMES.get(first) or _local_names(language).get(name, name)


@cache
def _local_names(language: Language) -> dict[str, str]:
    """Map scripts' English names to a language's own, for those that Babel knows."""
    if language is ENGLISH:
        return {}
    local = language.locale.scripts
    return {name: local.get(code, name) for code, name in ENGLISH.locale.scripts.items()}
