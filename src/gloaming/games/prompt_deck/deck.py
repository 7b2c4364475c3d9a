"""The Walled Garden: the deck that a table starts with."""

from gloaming.kit import Deck, DeckCard, _

_INSTRUCTIONS = {
    _("The gate"): _(
        "Behind the last houses in town there is a walled garden that nobody has tended for "
        "years. This spring, we were given the key."
    ),
    _("The gardeners"): _(
        "We are neighbours who hardly know each other. Go round, and each say a name for your "
        "gardener and what they have brought with them on the first morning."
    ),
    _("The year"): _(
        "The cards take us through one year. On your turn, answer as your gardener. A sentence "
        "is enough. The others may ask you a question, and you may always pass a card on."
    ),
}

_SEASONS = {
    _("Spring"): (
        _("Under the brambles you find something that the last gardener left. What is it?"),
        _("You plant something because it grew where you lived as a child. Who grew it there?"),
        _("Which corner do you choose for your own, and what can you hear from it?"),
        _(
            "One of us shows you how to do something with your hands. What do you notice about "
            "them?"
        ),
        _("What were your mornings like before you had the garden to go to?"),
    ),
    _("Summer"): (
        _("Something comes up that none of us planted. Why do we let it stay?"),
        _(
            "Rain keeps you in the shed for an hour with one of us. What do you end up talking "
            "about?"
        ),
        _("A child has been watching through the gate for days. How do you invite them in?"),
        _("You are away for a week. What has someone quietly done for you when you come back?"),
        _("We stay until it is too dark to work. Which moment of that evening do you keep?"),
    ),
    _("Autumn"): (
        _("There is more of one crop than we can eat. Whose door do you leave some at?"),
        _("Something you cared for did not thrive. What does one of us say that helps?"),
        _(
            "An old woman stops at the gate and says that she knew this place. What does she tell "
            "you?"
        ),
        _(
            "We carry a table out and eat together. What do you bring, and who taught you to make "
            "it?"
        ),
        _("You save some seeds in an envelope. What do you write on it?"),
    ),
    _("Winter"): (
        _("You come alone after the first snow. Who or what has been here before you?"),
        _("There is little to do now, but we still meet. What reason do we give?"),
        _("You mend something that has been broken all year. Why had you left it until now?"),
        _("What were you wrong about, when you first met one of us?"),
        _("One of us may be moving away. What do you pot up for them to take?"),
    ),
}

_LAST = _(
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
        DeckCard(_("The key"), _LAST, pile=len(_SEASONS) + 1),
    ),
    title=_("The Walled Garden"),
    byline=_("A warm-up for Gloaming"),
    blurb=_("A few neighbours, a forgotten garden, and one year of looking after it together."),
    content_note=_("This is a gentle game. It touches on memory, and on saying goodbye."),
    settings=(("cardsDrawnPerDeck", "3,3,3,3,1"), ("length", _("20 to 40 minutes"))),
)
