"""What a game is written with. Everything named here is public API."""

from gloaming.i18n import _, capitalised, duration, joined, ngettext, number_word, word_list
from gloaming.kit.about import About, Option, Preference, Setting
from gloaming.kit.circle import Circle
from gloaming.kit.context import Context
from gloaming.kit.decks import BadSheet, Deck, DeckCard, DeckFormat, Problem, Row
from gloaming.kit.game import Game, TwoPartGame
from gloaming.kit.game_sheets import GameSheet, Pile
from gloaming.kit.journal import (
    Correction,
    Event,
    Moment,
    Prose,
    SceneEnded,
    Style,
    Telling,
    Voice,
    events_in,
)
from gloaming.kit.lessons import LEARNER, Lesson, LessonStep
from gloaming.kit.offers import Choice, Move, Offer, Pick, Text, Typed
from gloaming.kit.pacing import Outlook, Pacing, Shortcut
from gloaming.kit.paper import CardSheets, FormSheet, Printable, ReferenceSheet
from gloaming.kit.pictures import Constellation, Figure, Lifeline, Lifelines, Stretch
from gloaming.kit.value import Changes, Mode, Seat, Value, Words
from gloaming.kit.view import (
    Badge,
    Block,
    Card,
    Digest,
    Item,
    Link,
    PrivateView,
    Progress,
    Register,
    Relations,
    Tie,
    TitleCard,
    View,
    Zone,
)
from gloaming.kit.wording import counted, listed, spelled

__all__ = [
    "LEARNER", "About", "BadSheet", "Badge", "Block", "Card", "CardSheets", "Changes", "Choice",
    "Circle", "Constellation", "Context", "Correction", "Deck", "DeckCard", "DeckFormat", "Digest",
    "Event", "Figure", "FormSheet", "Game", "GameSheet", "Item", "Lesson", "LessonStep", "Lifeline",
    "Lifelines", "Link", "Mode", "Moment", "Move", "Offer", "Option", "Outlook", "Pacing", "Pick",
    "Pile", "Preference", "Printable", "PrivateView", "Problem", "Progress", "Prose",
    "ReferenceSheet", "Register", "Relations", "Row", "SceneEnded", "Seat", "Setting", "Shortcut",
    "Stretch", "Style", "Telling", "Text", "Tie", "TitleCard", "TwoPartGame", "Typed", "Value",
    "View", "Voice", "Words", "Zone", "_", "capitalised", "counted", "duration", "events_in",
    "joined", "listed", "ngettext", "number_word", "spelled", "word_list",
]  # fmt: skip
