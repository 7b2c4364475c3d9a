"""What a running order must keep to, so that it can be played and its secrets can be kept."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest

from gloaming.games.prompt_deck import settings
from gloaming.games.prompt_deck.running_order import MOST_OFFERED, Step
from gloaming.games.prompt_deck.secrets import title_of
from gloaming.kit import DeckCard, Problem, _

MOST_STEPS, MOST_PARTS, MOST_SECRETS = 200, 24, 60
MOST_TEXT_TOGETHER = 50_000
"""Cards that are on one screen hold no more than a single card may."""

_Piles = Mapping[int, list[tuple[DeckCard, int]]]


def problems_with(
    steps: Sequence[tuple[Step, int | None]], cards: Sequence[tuple[DeckCard, int]]
) -> Iterator[Problem]:
    """Each step and card comes with the number of its row."""
    if len(steps) > MOST_STEPS:
        yield Problem(
            _("A game has at most {limit} steps.", limit=MOST_STEPS), steps[MOST_STEPS][1]
        )
        return
    piles: defaultdict[int, list[tuple[DeckCard, int]]] = defaultdict(list)
    for card, number in cards:
        piles[card.pile].append((card, number))
    secret = {pile for step, _row in steps if step.is_secret for pile in step.piles}
    for step, row in steps:
        if not step.is_secret and (cause := _fault(step, piles, secret)):
            yield Problem(cause, row)
    yield from _secret_problems([each for each in steps if each[0].is_secret], piles)


def _fault(step: Step, piles: _Piles, secret: set[int]) -> str | None:
    if secret.intersection(step.piles):
        return _("This step plays a pile face up that another deals in secret. Use two piles.")
    if step.size > MOST_OFFERED:
        return _("A choice is of at most {limit} cards.", limit=MOST_OFFERED)
    if step.kind == "assemble" and len(step.piles) > MOST_PARTS:
        return _("A card is put together from at most {limit} piles.", limit=MOST_PARTS)
    together = 0
    if step.kind == "assemble":
        together = sum(_longest(piles, (pile,), 1) for pile in step.piles)
    elif step.kind == "choose":
        together = _longest(piles, step.piles, step.size or MOST_OFFERED)
    return _too_much_text() if together > MOST_TEXT_TOGETHER else None


def _secret_problems(steps: Sequence[tuple[Step, int | None]], piles: _Piles) -> Iterator[Problem]:
    titles, held, text = set[str](), 0, 0
    for step, row in steps:
        cards = [each for pile in step.piles for each in piles[pile]]
        held, text = held + step.size, text + _longest(piles, step.piles, step.size)
        if held > MOST_SECRETS:
            cause = _("A player can hold at most {limit} secret cards.", limit=MOST_SECRETS)
            yield Problem(cause, row)
            return
        if text > MOST_TEXT_TOGETHER:
            yield Problem(_too_much_text(), row)
            return
        if step.kind == "whisper":
            cause = _("A whispered card needs the title of a secret card that was dealt before it.")
            yield from (Problem(cause, n) for card, n in cards if title_of(card) not in titles)
            yield from _unheard(cards, times=sum(each == step for each, _row in steps))
        elif len(cards) < settings.FEWEST * step.size:
            yield Problem(_("There are too few cards here to deal to two players."), row)
        titles.update(title_of(card) for card, _row in cards if card.top)


def _unheard(cards: Sequence[tuple[DeckCard, int]], times: int) -> Iterator[Problem]:
    cause = _("A whisper gives a player one card. Put this second one in another pile and step.")
    seen = Counter[str]()
    for card, row in dict.fromkeys(cards):
        seen[title_of(card)] += 1
        if seen[title_of(card)] > times:
            yield Problem(cause, row)


def _longest(piles: _Piles, among: Sequence[int], count: int) -> int:
    cards = (card for pile in among for card, _row in piles[pile])
    return sum(nlargest(count, (len(c.top) + len(c.bottom) + len(c.back) for c in cards)))


def _too_much_text() -> str:
    return _(
        "The cards that would be shown together here hold more than {limit} characters.",
        limit=MOST_TEXT_TOGETHER,
    )
