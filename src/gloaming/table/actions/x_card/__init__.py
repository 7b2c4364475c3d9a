"""The X-card: erases words, a card or a name for good, and pauses. It is unsigned."""

from gloaming.table.actions.x_card import cards, player_names, words
from gloaming.table.actions.x_card.reach import can_reach
from gloaming.table.actions.x_card.rewording import next_part
from gloaming.table.actions.x_card.words import versions_of

__all__ = ["ACTIONS", "can_reach", "next_part", "versions_of"]

ACTIONS = words.ACTIONS | cards.ACTIONS | player_names.ACTIONS
