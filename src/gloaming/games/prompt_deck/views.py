"""What each player sees: the same card, and a sentence about their part in it."""

from gloaming.games.prompt_deck import faces
from gloaming.games.prompt_deck.about import RULES
from gloaming.games.prompt_deck.state import State
from gloaming.kit import Badge, Circle, Seat, View, Zone


def view(state: State, viewer: Seat | None, circle: Circle) -> View:
    if state.over:
        return View("The end", guidance="The last card has been played. Your story is in the book.")
    cards = [faces.front(circle.deck, state.card)]
    if state.turned:
        cards.append(faces.back(circle.deck, state.card))
    return View(
        heading=_heading(state, circle),
        waiting="to answer the card" if state.is_prompt(circle) else "to read the card",
        guidance=_guidance(state, viewer, circle),
        rules=tuple(rule.text for rule in RULES),
        blocks=(Zone("card", "The card", tuple(cards)),),
        badges=(Badge(state.holder, "has the card"),),
    )


def _heading(state: State, circle: Circle) -> str:
    # No "of twelve": a deck may hide where its last card lies.
    if state.is_last(circle):
        return "The last card"
    return f"Prompt {state.prompts}" if state.is_prompt(circle) else "Before we begin"


def _guidance(state: State, viewer: Seat | None, circle: Circle) -> str:
    name, aloud = circle.name(state.holder), circle.mode == "spoken"
    if not state.is_prompt(circle):
        if viewer != state.holder:
            return f"This card sets up the game. {name} will move on when everyone is ready."
        return f"Read this card{' aloud' if aloud else ''}, and move on when everyone is ready."
    if viewer is None:
        return f"{name} is answering this card."
    if viewer != state.holder:
        return f"{name} is answering this card. You may ask a question about the answer."
    answer = "Read the card aloud and answer it" if aloud else "Write your answer to the card"
    return f"{answer}, in as few words as you like. You may pass it on instead."
