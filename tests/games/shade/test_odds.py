"""Stand-ins play through the real table, and their deaths are compared with the exact odds."""

from collections import Counter
from fractions import Fraction
from math import comb, inf, sqrt

import pytest

from gloaming.testing import Rehearsal

PLAYERS, GAMES = 5, 250
RISKS = tuple(Fraction(1, cards) for cards in (6, 5, 4, 3, 2))
CAPS = (1, 2, 3, 4, inf)
TOO_FAR = 3.3
"""In standard deviations. Honest play strays so far in one stage about once in a thousand runs."""


def deaths_in_a_round(living, risk, cap):
    """Give the distribution of min(Binomial(living, risk), cap)."""
    odds = Counter()
    for dead in range(living + 1):
        odds[min(dead, cap)] += comb(living, dead) * risk**dead * (1 - risk) ** (living - dead)
    return odds


def survivors(players):
    odds = {players: Fraction(1)}
    for risk, cap in zip(RISKS, CAPS, strict=True):
        before, odds = odds, Counter()
        for living, chance in before.items():
            for dead, given in deaths_in_a_round(living, risk, cap).items():
                odds[living - dead] += chance * given
    return odds


def surprise(samples):
    """Say by how many standard deviations a total misses. Each sample is a count and its odds."""
    miss = variance = 0
    for count, odds in samples:
        if not odds[count]:
            return inf
        mean = sum(value * chance for value, chance in odds.items())
        miss += count - mean
        variance += sum((value - mean) ** 2 * chance for value, chance in odds.items())
    return abs(miss) / sqrt(variance)


def surprise_at(rounds, risk, cap):
    return surprise((sum(draws), deaths_in_a_round(len(draws), risk, cap)) for draws in rounds)


@pytest.fixture(scope="module")
def played():
    """Give the draws of every round by stage, true for Death, and how many faded in each game."""
    stages, faded = [[] for _ in RISKS], []
    for seed in range(GAMES):
        game = Rehearsal("shade", PLAYERS, seed)
        game.run(until=lambda game=game: game.state.part == "epilogues")
        for entry in game.entries():
            if entry["kind"] == "stage-began":
                stages[entry["data"]["stage"] - 1].append(draws := [])
            elif entry["kind"] == "card-drawn":
                draws.append(entry["data"]["death"])
        faded.append(sum(each["data"]["type"] == "fading" for each in game.entries("scene-began")))
    return stages, faded


@pytest.mark.parametrize(("players", "share"), [(3, 17.23), (4, 17.53), (5, 17.85), (6, 18.19)])
def test_the_formula_gives_the_known_share_who_survive_old_age(players, share):
    mean = sum(count * chance for count, chance in survivors(players).items())
    assert round(float(100 * mean / players), 2) == share


def test_the_deaths_in_every_stage_agree_with_the_exact_odds(played):
    for rounds, risk, cap in zip(played[0], RISKS, CAPS, strict=True):
        assert surprise_at(rounds, risk, cap) < TOO_FAR


def test_the_number_of_survivors_agrees_with_the_exact_odds(played):
    odds = survivors(PLAYERS)
    assert surprise((count, odds) for count in played[1]) < TOO_FAR


@pytest.mark.parametrize(
    ("stage", "risk", "cap"),
    [
        *((stage, Fraction(2, 8 - stage), CAPS[stage - 1]) for stage in range(1, 6)),
        *((stage, Fraction(1, 6), CAPS[stage - 1]) for stage in (3, 4, 5)),
        (1, RISKS[0], 2),
        (2, RISKS[1], 1),
        (3, RISKS[2], 2),
    ],
)
def test_the_same_games_refute_a_second_death_card_a_hand_that_never_shrinks_or_a_wrong_cap(
    played, stage, risk, cap
):
    assert surprise_at(played[0][stage - 1], risk, cap) > TOO_FAR
