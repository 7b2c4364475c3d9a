"""Translating every message inside a value, such as a view or a deck."""

from typing import TypeVar, cast

import msgspec

from gloaming.i18n.language import ENGLISH, Language
from gloaming.i18n.messages import Message, translate

T = TypeVar("T")


def translate_all(value: T, language: Language) -> T:
    """Copy structs and collections with each message in them made a plain string."""
    if isinstance(value, Message):
        return cast(T, translate(value, language))
    if isinstance(value, msgspec.Struct):
        fields = msgspec.structs.asdict(value)
        changed = {name: translate_all(each, language) for name, each in fields.items() if each}
        return msgspec.structs.replace(value, **changed)
    if type(value) is dict:
        pairs = [*cast(dict[object, object], value).items()]
        return cast(T, dict(translate_all(pairs, language)))
    if type(value) in (tuple, list, set, frozenset):
        items = cast(list[object], value)
        return cast(T, type(items)([translate_all(each, language) for each in items]))
    return value


def encode_message(value: object, language: Language = ENGLISH) -> str:
    """Serve as msgspec's `enc_hook`: make a message plain, and refuse anything else."""
    if not isinstance(value, Message):
        raise TypeError(f"Encoding objects of type {type(value).__name__} is unsupported")
    return translate(value, language)


def encode_json(value: object, language: Language = ENGLISH) -> bytes:
    """Encode a value that may hold messages, which msgspec would refuse."""
    return msgspec.json.encode(value, enc_hook=lambda each: encode_message(each, language))
