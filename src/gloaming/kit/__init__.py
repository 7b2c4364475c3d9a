"""What a game is written with. Everything named here is public API."""

from gloaming.kit.about import About, Option, Preference, Setting
from gloaming.kit.circle import Circle
from gloaming.kit.context import Context
from gloaming.kit.decks import BadSheet, Deck, DeckCard, DeckFormat, Problem, Row
from gloaming.kit.game import Game
from gloaming.kit.journal import Event, SceneEnded, Telling, Voice, events_in
from gloaming.kit.offers import Choice, Move, Offer, Pick, Text, Typed
from gloaming.kit.paper import CardSheets, FormSheet, Printable, ReferenceSheet
from gloaming.kit.value import Mode, Seat, Value, Words
from gloaming.kit.view import (
    Badge,
    Block,
    Card,
    Digest,
    Item,
    Link,
    Register,
    Relations,
    TitleCard,
    View,
    Zone,
)
from gloaming.kit.wording import counted, listed, spelled

__all__ = [
    "About", "BadSheet", "Badge", "Block", "Card", "CardSheets", "Choice", "Circle", "Context",
    "Deck", "DeckCard", "DeckFormat", "Digest", "Event", "FormSheet", "Game", "Item", "Link",
    "Mode", "Move", "Offer", "Option", "Pick", "Preference", "Printable", "Problem",
    "ReferenceSheet", "Register", "Relations", "Row", "SceneEnded", "Seat", "Setting", "Telling",
    "Text", "TitleCard", "Typed", "Value", "View", "Voice", "Words", "Zone",
    "counted", "events_in", "listed", "spelled",
]  # fmt: skip
