"""Steering a game of Shade to the moment that a test is about."""

from unittest.mock import patch

from gloaming.games.shade.state import Draw, Scene
from gloaming.testing import Rehearsal
from tests.games.tables import choices, hear_everyone, offered


def begun(players=4, **settings):
    game = Rehearsal("shade", players, **settings)
    game.play(game.state.first, "begin")
    return game


def scene(game):
    phase = game.state.phase
    return (phase.type, phase.seat) if isinstance(phase, Scene) else None


def end_scene(game):
    """End the scene by the shortest way."""
    turn = game.state.turns
    while game.state.turns == turn and not game.finished:
        seat = game.awaited[0]
        [offer] = (offer for offer in game.offers(seat) if offer.required)
        game.play(seat, offer.action, **{pick.name: pick.choices[0].value for pick in offer.fields})
        hear_everyone(game)


def play_scenes(game, **guests):
    """Play the stage's remaining scenes. `s1="s2 s3"` gives a director guests."""
    while (now := scene(game)) and now[0] == "life":
        for guest in guests.get(now[1], "").split():
            game.play(now[1], "invite", guest=guest)
        end_scene(game)


def draw(game, death=False, by=None):
    """Make the next draw, and take Death if that is wanted and it is there to be taken."""
    owner = game.state.phase.seat
    if game.offers(owner, "choose-drawer"):
        game.play(owner, "choose-drawer", drawer=by or choices(game, owner, "choose-drawer")[0])
    elif volunteers := offered(game, "volunteer"):
        game.play(by or volunteers[0], "volunteer")

    def take(hand):
        return None if death and None in hand else hand[0]

    with patch.object(game.table.env.random, "choice", take):
        game.play(game.state.phase.drawer, "draw", card="1")


def play_stage(game, **killers):
    """Play to the end of the stage's draws. `s1="s2"` has s2 try to draw Death from s1."""
    play_scenes(game)
    while isinstance(game.state.phase, Draw):
        owner = game.state.phase.seat
        draw(game, death=owner in killers, by=killers.get(owner))
        if scene(game) == ("death", owner):
            end_scene(game)


def at_stage(stage, players=4, **settings):
    game = begun(players, **settings)
    for _ in range(stage - 1):
        play_stage(game)
    return game


def haunted(players=4, **settings):
    """Ana has died as a child, and haunts Ben, who is directing the first scene of adolescence."""
    game = begun(players, **settings)
    play_stage(game, s1="s2")
    return game


def fading(**settings):
    """Ana and Cy haunt Ben. He has outlived old age, and it is his turn to fade."""
    game = haunted(**settings)
    play_stage(game, s3="s2")
    for _ in range(3):
        play_stage(game)
    if scene(game) == ("fading", "s4"):
        end_scene(game)
    return game


def manifest(game, ghost):
    game.play(ghost, "manifest", ability=choices(game, ghost, "manifest")[0])


def all_dead(**settings):
    """Ana has died in childhood, and Ben and Cy in adolescence."""
    game = haunted(3, **settings)
    play_stage(game, s2="s3", s3="s1")
    return game


def dying():
    """Cy has just drawn Death from Ana's hand."""
    game = begun()
    play_scenes(game, s1="s3")
    draw(game, death=True)
    return game


def drawing(**guests):
    game = begun()
    play_scenes(game, **guests)
    return game


def player_of(unnamed):
    return unnamed.removesuffix("’s character")
