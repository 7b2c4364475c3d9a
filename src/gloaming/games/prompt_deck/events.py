"""What the journal records."""

from gloaming.games.prompt_deck import faces
from gloaming.kit import Card, Circle, Event, Moment, Seat, Telling, _


class InstructionRead(Event, frozen=True):
    seat: Seat
    card: int

    def tell(self, circle: Circle, by: str) -> Telling:
        text = _("{player} read an instruction.", player=circle.name(self.seat))
        return _showing(text, circle, faces.front(circle.deck, self.card)).but(bookkeeping=True)


class CardRead(Event, frozen=True):
    """A card that is read once the story has begun is a part of it."""

    seat: Seat
    card: int

    def tell(self, circle: Circle, by: str) -> Telling:
        text = _("{player} read a card.", player=circle.name(self.seat))
        return _showing(text, circle, faces.front(circle.deck, self.card))


class SceneBegan(Event, frozen=True, omit_defaults=True):
    style = "scene"

    seat: Seat
    card: int
    number: int
    last: bool
    parts: tuple[int, ...] = ()
    """All of an assembled card, of which `card` is the first."""

    def tell(self, circle: Circle, by: str) -> Telling:
        player = circle.name(self.seat)
        if self.last:
            text = _("The last card, drawn by {player}", player=player)
        else:
            text = _("Prompt {number}, drawn by {player}", number=str(self.number), player=player)
        parts = [faces.part(circle.deck, each) for each in self.parts]
        return _showing(text, circle, *parts or [faces.front(circle.deck, self.card)])


class CardPassed(Event, frozen=True):
    to: Seat

    def tell(self, circle: Circle, by: str) -> Telling:
        text = _("The card passed to {player}.", player=circle.name(self.to))
        return Telling(text, bookkeeping=True)


class CardWentRound(Event, frozen=True):
    to: Seat

    def tell(self, circle: Circle, by: str) -> Telling:
        text = _("The same card went on to {player}.", player=circle.name(self.to))
        return Telling(text, bookkeeping=True)


class CardTurned(Event, frozen=True):
    card: int

    def tell(self, circle: Circle, by: str) -> Telling:
        text = _("{player} turned the card over.", player=by)
        return _showing(text, circle, faces.back(circle.deck, self.card))


class ChoiceOffered(Event, frozen=True):
    seat: Seat

    def tell(self, circle: Circle, by: str) -> Telling:
        text = _("{player} was offered a choice of cards.", player=circle.name(self.seat))
        return Telling(text, bookkeeping=True)


class PartChanged(Event, frozen=True):
    card: int

    def tell(self, circle: Circle, by: str) -> Telling:
        text = _("One part of the card was changed.")
        return _showing(text, circle, faces.part(circle.deck, self.card))


class SecretsDealt(Event, frozen=True):
    def tell(self, circle: Circle, by: str) -> Telling:
        return Telling(_("Secret cards were dealt."), bookkeeping=True)


class SecretRevealed(Event, frozen=True):
    card: int

    def tell(self, circle: Circle, by: str) -> Telling:
        text = _("{player} revealed a secret.", player=by)
        told = _showing(text, circle, *faces.sides(circle.deck, self.card)).but(retold=None)
        return told.but(moment=Moment(text, card=told.cards[0])) if told.cards else told


def _showing(text: str, circle: Circle, *cards: Card) -> Telling:
    kept = tuple(each for each in cards if each.index is None or not circle.card(each.index).struck)
    if not kept:
        return Telling(text, detail=_("The card was struck."), retold=Telling(""))
    return Telling(text, cards=kept, retold=Telling("", cards=kept))
