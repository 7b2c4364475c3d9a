"""Prompt Deck: any game of questions answered in turn, made from a sheet with no code."""

from gloaming.games.prompt_deck.game import PromptDeck

__all__ = ["PromptDeck"]
