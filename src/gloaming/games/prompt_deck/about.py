"""What people are told before they play."""

from pathlib import Path

from gloaming.games.prompt_deck import outline, running_order, settings
from gloaming.kit import About, Deck, Item, Register, _

RULES = (
    Item(_("Instructions"), _("The first cards explain the game. Take turns to read them out.")),
    Item(
        _("Prompts"), _("On your turn, read the card and answer it. Anyone may ask you for more.")
    ),
    Item(_("Passing"), _("You may pass any card to the next player, without giving a reason.")),
    Item(_("The last card"), _("It ends the game. On your turn you may go straight to it.")),
)

ABOUT = About(
    title=_("Prompt Deck"),
    subject=_("Take turns to answer a deck of questions: our gentle one, or any that you bring."),
    credit=_("Prompt Deck is our own. It also reads sheets made for Story Synth, by Randy Lubin."),
    content_note=_(
        "Our own deck is about a shared garden, and touches on memory and saying goodbye. "
        "A deck that someone brings may be about anything, so look through its cards first."
    ),
    note_for_readers=_(
        "This story was made by answering a deck of questions, and may touch on any subject."
    ),
    length=_("20 to 40 minutes"),
    fewest=2,
    most=8,
    best=4,
    introduction=(
        _("We will tell a story by answering cards, one at a time, round the table."),
        _(
            "The first cards say what the story is about. After them come the prompts. There are "
            "no right answers, and whatever one of us says becomes true for all of us."
        ),
        _(
            "If a card is not for you, pass it on. When the last card is answered, the game is "
            "over."
        ),
    ),
    reference=(Register("rules", _("How to play"), RULES),),
    hidden_hands=False,
    first_seat=_("Who reads first"),
    theme=Path(__file__).with_name("theme.css"),
)

_SECRETS = Item(
    _("Secret cards"),
    _("Only you see a card that is dealt to you. You may reveal it, or strike it under Safety."),
)
_WITH_SECRETS = _(
    "Some cards are dealt in secret. Keep your screen to yourself, until you choose to reveal one."
)


def about_deck(deck: Deck, usual: About) -> About:
    fewest, most = settings.players(deck)
    about = usual.but(length=settings.length(deck) or _("As long as its cards last"))
    if running_order.own_steps(deck):
        order = Register("order", _("How this game goes"), tuple(map(Item, outline.steps(deck))))
        about = about.but(reference=(order, *usual.reference))
    if (dealt := running_order.seats_dealt(deck)) is not None:
        most = min(most, max(fewest, dealt))
        rules = Register("rules", _("How to play"), (*RULES, _SECRETS))
        about = about.but(
            hidden_hands=True,
            introduction=(*usual.introduction, _WITH_SECRETS),
            reference=(about.reference[0], rules),
        )
    return about.but(fewest=fewest, most=most, best=min(max(usual.best, fewest), most))
