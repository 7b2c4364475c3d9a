"""A language: its gettext catalogues, and Babel's rules for its plurals, lists and numbers."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale

from gloaming.i18n.catalogues import compile_catalogue

log = logging.getLogger(__name__)

# Our English is British, which puts no comma before the "and" of a list.
_LOCALES = {"en": "en_GB"}
_OURS = Path(__file__).parents[1]
_NEAREST = {"no": "nb", "nn": "nb"}
"""What a reader of a language that we lack would sooner have than their next choice."""


class Language:
    """Get one from `load_language`, so that there is a single instance of each."""

    def __init__(self, code: str, catalogues: tuple[Path, ...]) -> None:
        self.code, self._catalogues = code, catalogues
        self.locale = _locale(code)

    @cached_property
    def name(self) -> str:
        """What its own speakers call it."""
        name = self.locale.get_language_name() if "-" not in self.code else self.locale.display_name
        name = name or self.code
        return name[0].upper() + name[1:]

    @cached_property
    def is_model_translated(self) -> bool:
        headers = (each.info().get("last-translator", "") for each in self._translations)
        return any(each.casefold().startswith("a model") for each in headers)

    @cached_property
    def gettext(self) -> Callable[[str], str]:
        return self._chain.gettext

    @cached_property
    def ngettext(self) -> Callable[[str, str, int], str]:
        return self._chain.ngettext

    @cached_property
    def _translations(self) -> list[GNUTranslations]:
        """Read when first needed, so that a language which nobody uses costs nothing."""
        return [*map(_read, self._catalogues)]

    @cached_property
    def _chain(self) -> NullTranslations:
        # Chained and not merged, so that each catalogue keeps its own plural rule.
        chain = NullTranslations()
        for translations in reversed(self._translations):
            chain.add_fallback(translations)
        return chain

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
                if not path.is_relative_to(_OURS):  # Our tests have read our own.
                    _read(path)
            except Exception as error:  # One game's file must not stop the server.
                log.warning("The catalogue %s was left out: %r", path, error)
            else:
                found[path.stem].append(path)
    loaded = {code: load_language(code, tuple(paths)) for code, paths in found.items()}
    return dict(sorted((loaded | {ENGLISH.code: ENGLISH}).items()))


def negotiate(accept_language: str, languages: Mapping[str, Language]) -> Language:
    """Pick the first language of an `Accept-Language` header that we have, or else English."""
    by_code = {code.lower(): language for code, language in languages.items()}
    for part in accept_language.lower().split(",")[:20]:
        wanted = part.partition(";")[0].strip()
        general = wanted.partition("-")[0]
        for code in (wanted, general, _NEAREST.get(general)):
            if code in by_code:
                return by_code[code]
    return ENGLISH
