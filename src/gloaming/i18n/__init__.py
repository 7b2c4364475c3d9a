"""Player-facing text: written in English anywhere, and translated only where it is shown."""

from gloaming.i18n.language import ENGLISH, Language
from gloaming.i18n.messages import (
    Message,
    _,
    capitalised,
    fill,
    joined,
    listed,
    ngettext,
    spelled,
    translate,
    without_full_stop,
)
from gloaming.i18n.values import encode_json, translate_all

__all__ = [
    "ENGLISH", "Language", "Message", "_", "capitalised", "encode_json", "fill", "joined",
    "listed", "ngettext", "spelled", "translate", "translate_all", "without_full_stop",
]  # fmt: skip
