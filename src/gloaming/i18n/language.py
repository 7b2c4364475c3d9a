"""A language: its gettext catalogues, and Babel's rules for its plurals, lists and numbers."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale, negotiate_locale

from gloaming.i18n.catalogues import compile_catalogue

log = logging.getLogger(__name__)

# Our English is British, which puts no comma before the "and" of a list.
_LOCALES = {"en": "en_GB"}


class Language:
    """Get one from `load_language`, so that there is a single instance of each."""

    def __init__(self, code: str, catalogues: tuple[Path, ...]) -> None:
        self.code, self._catalogues = code, catalogues
        self.locale = _locale(code)
        # Chained and not merged, so that each catalogue keeps its own plural rule.
        chain = NullTranslations()
        for path in reversed(catalogues):
            chain.add_fallback(_read(path))
        self.gettext, self.ngettext = chain.gettext, chain.ngettext

    def __reduce__(self) -> tuple[object, ...]:
        return load_language, (self.code, self._catalogues)


def _locale(code: str) -> Locale:
    return Locale.parse(_LOCALES.get(code, code), sep="-" if "-" in code else "_")


def _read(path: Path) -> GNUTranslations:
    return GNUTranslations(BytesIO(compile_catalogue(path)))


@cache
def load_language(code: str, catalogues: tuple[Path, ...]) -> Language:
    """Read `.po` files into one language. Where two translate the same text, the later wins."""
    return Language(code, catalogues)


ENGLISH = load_language("en", ())


def find_languages(folders: Iterable[Path]) -> dict[str, Language]:
    """Load English, and each language that has a file such as `pt-BR.po` in any of the folders."""
    found: defaultdict[str, list[Path]] = defaultdict(list)
    for folder in folders:
        for path in sorted(folder.glob("*.po")):
            try:
                _locale(path.stem)
                _read(path)
            except Exception as error:  # One game's file must not stop the server.
                log.warning("The catalogue %s was left out: %r", path, error)
            else:
                found[path.stem].append(path)
    loaded = {code: load_language(code, tuple(paths)) for code, paths in found.items()}
    return loaded | {ENGLISH.code: ENGLISH}


def negotiate(accept_language: str, languages: Mapping[str, Language]) -> Language:
    """Pick the first language of an `Accept-Language` header that we have, or else English."""
    wanted = [part.partition(";")[0].strip() for part in accept_language.split(",")]
    by_code = {code.lower(): language for code, language in languages.items()}
    return by_code.get((negotiate_locale(wanted, by_code, sep="-") or "").lower(), ENGLISH)
