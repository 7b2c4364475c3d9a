"""The Walled Garden: the deck that a table starts with."""

from gloaming.kit import Deck, DeckCard

_INSTRUCTIONS = {
    "The gate": (
        "Behind the last houses in town there is a walled garden that nobody has tended for "
        "years. This spring, we were given the key."
    ),
    "The gardeners": (
        "We are neighbours who hardly know each other. Go round, and each say a name for your "
        "gardener and what they have brought with them on the first morning."
    ),
    "The year": (
        "The cards take us through one year. On your turn, answer as your gardener. A sentence "
        "is enough. The others may ask you a question, and you may always pass a card on."
    ),
}

_SEASONS = {
    "Spring": (
        "Under the brambles you find something that the last gardener left. What is it?",
        "You plant something because it grew where you lived as a child. Who grew it there?",
        "Which corner do you choose for your own, and what can you hear from it?",
        "One of us shows you how to do something with your hands. What do you notice about them?",
        "What were your mornings like before you had the garden to go to?",
    ),
    "Summer": (
        "Something comes up that none of us planted. Why do we let it stay?",
        "Rain keeps you in the shed for an hour with one of us. What do you end up talking about?",
        "A child has been watching through the gate for days. How do you invite them in?",
        "You are away for a week. What has someone quietly done for you when you come back?",
        "We stay until it is too dark to work. Which moment of that evening do you keep?",
    ),
    "Autumn": (
        "There is more of one crop than we can eat. Whose door do you leave some at?",
        "Something you cared for did not thrive. What does one of us say that helps?",
        "An old woman stops at the gate and says that she knew this place. What does she tell you?",
        "We carry a table out and eat together. What do you bring, and who taught you to make it?",
        "You save some seeds in an envelope. What do you write on it?",
    ),
    "Winter": (
        "You come alone after the first snow. Who or what has been here before you?",
        "There is little to do now, but we still meet. What reason do we give?",
        "You mend something that has been broken all year. Why had you left it until now?",
        "What were you wrong about, when you first met one of us?",
        "One of us may be moving away. What do you pot up for them to take?",
    ),
}

_LAST = (
    "It is spring again, and someone new is waiting at the gate. Each of us in turn: what is "
    "the first thing that you show them?"
)

DECK = Deck(
    cards=(
        *(DeckCard(header, body) for header, body in _INSTRUCTIONS.items()),
        *(
            DeckCard(season, prompt, pile=pile)
            for pile, (season, prompts) in enumerate(_SEASONS.items(), 1)
            for prompt in prompts
        ),
        DeckCard("The key", _LAST, pile=len(_SEASONS) + 1),
    ),
    title="The Walled Garden",
    byline="A warm-up for Gloaming",
    blurb="A few neighbours, a forgotten garden, and one year of looking after it together.",
    settings=(("cardsDrawnPerDeck", "3,3,3,3,1"),),
)
