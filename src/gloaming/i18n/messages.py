"""Text that can be translated after it has been built.

A view is built once for a table whose players may read different languages. So `_` gives a
`Message`: a string of English that remembers how it was made. Any string operation on it gives
plain English that can no longer be translated, so combine messages with the functions here.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal, Self

from babel.lists import format_list
from babel.numbers import format_decimal

from gloaming.i18n import spanish
from gloaming.i18n.language import ENGLISH, Language


class Message(str):
    """English text, and a function that makes the same text in any language."""

    __slots__ = ("arguments", "render")
    render: Callable[..., str]
    arguments: tuple[Any, ...]

    def __new__(cls, render: Callable[..., str], *arguments: object) -> Self:
        message = str.__new__(cls, render(ENGLISH, *arguments))
        message.render, message.arguments = render, arguments
        return message

    def __reduce__(self) -> tuple[object, ...]:
        return Message, (self.render, *self.arguments)


def translate(text: str, language: Language) -> str:
    """Give a message as a plain string in a language. Other text, a player's too, is unchanged."""
    if type(text) is Message and language is not ENGLISH:
        return text.render(language, *text.arguments)
    return str(text) if type(text) is Message else text


def place_text(value: object, language: Language) -> str:
    """Give what goes in one named place of a sentence: text, or a number in local digits."""
    if type(value) is int and abs(value) > 999:  # Babel is slow, and smaller ones need no marks.
        return format_decimal(value, locale=language.locale)
    return translate(value, language) if isinstance(value, str) else str(value)


def _(text: str, /, **places: object) -> str:
    """Mark a whole sentence for translation, and fill its named places.

    Given places, it follows `str.format`, so a brace is doubled to keep it. Given none, it leaves
    the text as it is. Either way, a place can be left open for the table to fill.

    >>> _("{name} has left.", name="Ana")
    'Ana has left.'
    >>> _("Waiting for {who}."), _("Waiting for {{who}} to play {card}.", card="an ace")
    ('Waiting for {who}.', 'Waiting for {who} to play an ace.')
    """
    return Message(_singular, text, places) if places else _fixed(text)


@lru_cache(maxsize=2048)
def _fixed(text: str) -> str:
    return Message(_singular, text, {})


def ngettext(singular: str, plural: str, number: int, /, **places: object) -> str:
    """Mark a sentence whose form depends on a number. `{count}` is that number, unless given.

    >>> ngettext("{count} card is left.", "{count} cards are left.", 2, count=number_word(2))
    'two cards are left.'
    """
    return Message(_plural, singular, plural, number, {"count": number, **places})


def _singular(language: Language, text: str, places: Mapping[str, object]) -> str:
    pattern = text if language is ENGLISH else language.gettext(text)
    return _format(language, pattern, places) if places else pattern


def _plural(
    language: Language, singular: str, plural: str, number: int, places: Mapping[str, object]
) -> str:
    return _format(language, language.ngettext(singular, plural, number), places)


def _format(language: Language, pattern: str, places: Mapping[str, object]) -> str:
    if language is ENGLISH and int not in map(type, places.values()):
        return pattern.format_map(places)  # A message is its own English.
    texts = {name: place_text(value, language) for name, value in places.items()}
    if language.locale.language == "es":
        ours = {name: text for name, text in texts.items() if type(places[name]) is Message}
        pattern = spanish.contracted(pattern, ours)  # What a player typed stays as it is.
    return pattern.format_map(texts)


def fill_place(text: str, name: str, value: str) -> str:
    """Fill a place that a sentence's author left open.

    A catalogue may have the sentence as it is once filled, since "you" changes a verb in many
    languages. That is used if it does.
    """
    return Message(_fill_place, text, name, value)


def _fill_place(language: Language, text: str, name: str, value: str) -> str:
    english = text.replace(f"{{{name}}}", value)
    if language is ENGLISH or type(text) is not Message:
        return english
    if type(value) is Message and (whole := language.gettext(english)) != english:
        return whole
    return translate(text, language).replace(f"{{{name}}}", translate(value, language))


def joined(texts: Iterable[str], separator: str = " ") -> str:
    """Put whole sentences or labels one after another, leaving out any that are empty."""
    kept = tuple(filter(None, texts))
    return Message(_join, kept, separator) if len(kept) > 1 else kept[0] if kept else ""


def _join(language: Language, texts: tuple[str, ...], separator: str) -> str:
    return separator.join(texts if language is ENGLISH else [translate(t, language) for t in texts])


def word_list(items: Iterable[str], joint: str = "and") -> str:
    """Join items as a sentence would. The joints "and" and "or" are translated.

    >>> word_list(["Ana", "Ben", "Cy"])
    'Ana, Ben and Cy'
    """
    *rest, last = [*items] or [""]
    if not rest:
        return last
    if joint not in ("and", "or"):
        return f"{', '.join(rest)} {joint} {last}"
    return Message(_list, (*rest, last), "or" if joint == "or" else "standard")


def _list(language: Language, items: tuple[str, ...], style: Literal["standard", "or"]) -> str:
    pattern = _list_pattern(language, len(items), style)
    texts = [translate(item, language) for item in items]
    if language.locale.language == "es":
        pattern = spanish.with_joint_for(pattern, texts[-1])
    return pattern.format(*texts)


@lru_cache(maxsize=256)
def _list_pattern(language: Language, count: int, style: Literal["standard", "or"]) -> str:
    return format_list(["{}"] * count, style, language.locale)


def capitalised(text: str) -> str:
    """Raise the first letter and, unlike `str.capitalize`, leave the others alone."""
    return Message(_capitalise, text)


def _capitalise(language: Language, text: str) -> str:
    text = translate(text, language)
    return text[:1].upper() + text[1:]


def without_full_stop(text: str) -> str:
    """Trim a sentence that is to be quoted inside another."""
    return Message(_trim, text)


def _trim(language: Language, text: str) -> str:
    return translate(text, language).rstrip(".")


_NUMBERS = (
    _("no"), _("one"), _("two"), _("three"), _("four"), _("five"),
    _("six"), _("seven"), _("eight"), _("nine"), _("ten"),
)  # fmt: skip


def number_word(number: int) -> str:
    """Spell out a number up to ten."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else Message(_digits, number)


def _digits(language: Language, number: int) -> str:
    return place_text(number, language)


def duration(minutes: float) -> str:
    """Give a length of time no more exactly than a guess deserves.

    >>> duration(22), duration(58), duration(95), duration(200)
    ('20 minutes', '1 hour', '1½ hours', '3½ hours')
    """
    if minutes < 53:
        return ngettext("{count} minute", "{count} minutes", max(5, 5 * round(minutes / 5)))
    step = 1 if minutes < 180 else 2
    hours, quarters = divmod(step * round(minutes / 15 / step), 4)
    count = f"{hours}{('', '¼', '½', '¾')[quarters]}"
    return ngettext("{count} hour", "{count} hours", hours + bool(quarters), count=count)
