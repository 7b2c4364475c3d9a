"""Shade: five stages of life, and the ghosts of those who die. An unofficial edition."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from gloaming.games.shade import (
    absence,
    draws,
    events,
    ghosts,
    lives,
    pace,
    scenes,
    stages,
    view,
    voices,
)
from gloaming.games.shade.about import ABOUT
from gloaming.games.shade.cards import DEATH
from gloaming.games.shade.lesson import LESSON
from gloaming.games.shade.sheet import ShadeSheet
from gloaming.games.shade.state import HAND, Draw, Imagining, Scene, State
from gloaming.kit import (
    Card,
    CardSheets,
    Circle,
    Context,
    Deck,
    Mode,
    Move,
    Offer,
    Option,
    Preference,
    Printable,
    PrivateView,
    Register,
    Relations,
    Seat,
    Setting,
    Text,
    TwoPartGame,
    View,
    Voice,
    _,
    events_in,
    ngettext,
)

_NAMING, _THEIR_NAME = _("Name your character"), _("Their name")


class Shade(TwoPartGame[State]):
    about = ABOUT
    state = State
    events = events_in(events)
    deck_format = ShadeSheet()
    lesson = LESSON
    pacing = pace.PACING
    preferences = (Preference(draws.DRAW_FOR_ME, _("When it falls to me to draw, do it for me")),)

    def options(self, seats: int, mode: Mode) -> Sequence[Option]:
        choices = (
            (True, _("A child may die, as the game is written")),
            (False, _("No child dies")),
        )
        return (Option("childhood_deaths", _("Deaths in childhood"), choices, default=True),)

    def obstacle(self, seats: int, options: Mapping[str, Setting], deck: Deck) -> str | None:
        if len(deck.cards) < seats * HAND:
            return ngettext(
                "{count} player needs {cards} cards, {hand} each, and this deck has {size}.",
                "{count} players need {cards} cards, {hand} each, and this deck has {size}.",
                seats,
                cards=seats * HAND,
                hand=HAND,
                size=len(deck.cards),
            )
        return None

    def advice(self, seats: int, options: Mapping[str, Setting]) -> str | None:
        if options["childhood_deaths"]:
            return _("A character may die as a child. The options can rule that out.")
        return None

    def setup(self, first: Seat, options: Mapping[str, Setting], ctx: Context) -> State:
        return stages.deal(first, bool(options["childhood_deaths"]), ctx)

    def offers(self, state: State, seat: Seat, circle: Circle) -> Iterator[Offer]:
        if unattached := ghosts.unattached(state):
            if seat in unattached:
                yield ghosts.choosing(state, circle)
            return
        match state.phase:
            case Imagining() if seat == state.first:
                yield Offer("begin", _("Begin childhood"), required=True)
            case Scene() as scene:
                yield from scenes.offers(state, scene, seat, circle)
            case Draw() as draw:
                yield from draws.offers(state, draw, seat, circle)
        yield from draws.preparations(state, seat, circle)
        if life := state.find(seat):
            name = Text("name", _THEIR_NAME, max=40, suggested=circle.words(life.name))
            place = "" if isinstance(state.phase, Imagining) and not life.name else "more"
            yield Offer("name", _NAMING, (name,), place=place, lasting=True)

    def apply(self, state: State, seat: Seat, move: Move, ctx: Context) -> State:
        match move.action, state.phase:
            case "begin", _:
                state = state.but(phase=None)
            case "name", _:
                name = ctx.record(events.CharacterNamed(), by=seat, typed=move.typed("name"))
                state = state.with_life(seat, name=name)
            case "haunt", _:
                state = ghosts.attach(state, seat, move.one("seat"), ctx)
            case "add-guest", _:
                state = draws.add_guest(state, seat, move.one("guest"), ctx)
            case "choose-ahead", _:
                state = draws.choose_ahead(state, seat, move.one("drawer"), ctx)
            case "defer", Scene() as scene:
                state = absence.defer(state, scene, ctx)
            case "skip", Scene() as scene:
                state = absence.skip(state, scene, ctx)
            case _, Scene() as scene:
                state = scenes.apply(state, scene, seat, move, ctx)
            case _, Draw() as draw:
                state = draws.apply(state, draw, seat, move, ctx)
        return stages.advance(state, ctx)

    def public_view(self, state: State, circle: Circle) -> View:
        return view.public(state, circle)

    def private_view(self, state: State, viewer: Seat | None, circle: Circle) -> PrivateView:
        return view.private(state, viewer, circle)

    def occasion(self, state: State) -> str:
        return str(state.turns)

    def adjust(self, state: State, ctx: Context) -> State:
        return stages.advance(absence.see_off(state, ctx), ctx)

    def covers(self, state: State, seat: Seat, circle: Circle) -> Iterable[Offer]:
        return absence.covers(state, seat, circle)

    def replace_card(self, state: State, index: int, ctx: Context) -> State:
        return stages.replace_card(state, index, ctx)

    def voices(self, state: State, seat: Seat, circle: Circle) -> Iterable[Voice]:
        if circle.mode != "spoken" and isinstance(state.phase, Scene):
            return voices.voices(state, state.phase, seat, circle)
        return ()

    def characters(self, state: State, circle: Circle) -> Mapping[str, str]:
        return {life.seat: circle.words(life.name) for life in state.lives if life.name}

    def appendix(self, state: State, circle: Circle) -> Iterable[Register | Relations]:
        return lives.appendix(state, circle)

    def printables(self, deck: Deck) -> Sequence[Printable]:
        cards = (
            Card(top=card.top, bottom=card.bottom, picture=card.picture, alt=card.alt)
            for card in deck.cards
            if not card.struck
        )
        sheets = CardSheets(_("Cards"), (*cards, *[DEATH] * self.about.most))
        return (sheets, *super().printables(deck))

    def redeal(self, state: State, viewer: Seat | None, ctx: Context) -> State:
        return state.but(spare=tuple(ctx.random.sample(state.spare, len(state.spare))))

    def cards(self, state: State) -> Iterator[object]:
        yield from (*state.spare, *state.struck)
        for life in state.lives:
            yield from life.held_in(1)
