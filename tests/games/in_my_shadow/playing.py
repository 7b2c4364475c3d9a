"""Steering a game of In My Shadow to the moment that a test is about."""

from gloaming.games.in_my_shadow import casting
from gloaming.games.in_my_shadow.pack import JOKER, ONE_PACK, in_order, is_picture
from gloaming.games.in_my_shadow.state import Hand, Laying
from gloaming.testing import Rehearsal
from tests.games.tables import block, choices, hear_everyone, offered


def table(players=4, scenes=3, *, seed=0, mode="spoken", first="s1", start=True, **options):
    options = {"scenes_per_act": scenes, **options}
    return Rehearsal(
        "in-my-shadow", players, seed, mode=mode, options=options, first=first, start=start
    )


def stack(game, *hands):
    """Deal the act again, with these cards to each seat in turn and numbers to fill the hands.

    If nobody is given the Joker, the last seat is.
    """
    state = game.state
    given = [hand.split() for hand in hands] + [[] for _ in state.hands[len(hands) :]]
    named = {card for cards in given for card in cards}
    given[-1] += [] if JOKER in named else [JOKER]
    spare = [card for card in ONE_PACK if card not in named and not is_picture(card)]
    dealt = tuple(
        Hand(seat, in_order([*cards, *(spare.pop(0) for _ in range(state.scenes - len(cards)))]))
        for seat, cards in zip(state.players, given, strict=True)
    )
    deck = in_order(card for hand in dealt for card in hand.cards)
    holder = next(hand.seat for hand in dealt if JOKER in hand.cards)
    game.amend(
        lambda draft: draft.update_table(state=state.but(hands=dealt, deck=deck, holder=holder))
    )
    return game


def hand(game, seat):
    return game.state.hand(seat).cards


def lay(game, cards=""):
    """Have everyone who has yet to lay a card lay one of these, or else their first."""
    for seat in offered(game, "lay"):
        held = choices(game, seat, "lay")
        game.play(seat, "lay", card=next((c for c in held if c in cards.split()), held[0]))


def begin(game, cards=""):
    lay(game, cards)
    [offer] = game.offers(game.state.director, "begin-scene")
    values = {field.name: [*field.suggested] for field in offer.fields}
    game.play(game.state.director, "begin-scene", **values)


def play_scene(game, cards=""):
    if isinstance(game.state.phase, Laying):
        begin(game, cards)
    game.play(game.state.director, "end-scene")
    hear_everyone(game)


def to_act(game, act):
    while game.state.act < act:
        play_scene(game)
    return game


def laid(cards, act=1, **settings):
    """Give a table with these cards down, one from each seat, and the scene not yet begun."""
    game = stack(to_act(table(len(cards.split()), **settings), act), *cards.split())
    lay(game, cards)
    return game


def brief(game):
    return [f"{beat.title}. {beat.text}" for beat in block(game, None, "table").items]


def places(game):
    """Give what lies in front of each seat while cards are laid."""
    zones = (each for each in game.view(None).blocks if getattr(each, "role", "") == "laid")
    return {zone.seat: card.face or card.look for zone in zones for card in zone.cards}


def parts(game, seat):
    return casting.parts(game.state, seat, game.table.circle)


def name(game, person):
    return game.table.circle.character(person)


def holding(act, **settings):
    """Ben holds the Joker, in the first scene of an act."""
    game = stack(to_act(table(3, **settings), act), "", "JOKER")
    begin(game)
    return game


def with_sister():
    """The queen of hearts has just been bound, in a scene of the first act."""
    game = laid("2S QH 3S")
    game.play("s2", "propose", name="Ida")
    begin(game)
    return game


def queen_returns(game, act):
    lay(stack(to_act(game, act), "QH"), "QH")
    return game
