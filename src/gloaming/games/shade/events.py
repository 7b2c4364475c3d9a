"""What Shade's journal records, and how it is told."""

from typing import Any

from gloaming.games.shade import moments
from gloaming.games.shade.cards import DEATH, losing, shown, unstruck
from gloaming.games.shade.script import mortal, scene_heading, stage_name
from gloaming.games.shade.state import SceneType
from gloaming.kit import (
    Circle,
    Event,
    Moment,
    Seat,
    Style,
    Telling,
    _,
    capitalised,
    joined,
    word_list,
)


class HandDealt(Event, frozen=True):
    seat: Seat
    cards: tuple[int, ...]

    def tell(self, circle: Circle, by: str) -> Telling:
        cards = shown(unstruck(self.cards, circle), circle, "plain")
        who = circle.character(self.seat)
        text = _("{character} is dealt a life.", character=who)
        return Telling(text, cards=cards, bookkeeping=True)

    def data(self, circle: Circle) -> dict[str, Any]:
        cards = [circle.card(index) for index in unstruck(self.cards, circle)]
        return {
            "seat": self.seat,
            "cards": [{"trait": card.top, "ability": card.bottom} for card in cards],
        }


class CardReplaced(HandDealt, frozen=True):
    def tell(self, circle: Circle, by: str) -> Telling:
        cards = shown(unstruck(self.cards, circle), circle, "plain")
        who = circle.character(self.seat)
        text = _("{character} is dealt another card.", character=who)
        return Telling(text, cards=cards, bookkeeping=True)


class CharacterNamed(Event, frozen=True):
    style = "aside"

    def tell(self, circle: Circle, by: str) -> Telling:
        return Telling(
            _("{player} names their character:", player=by),
            summary=_("{player} names their character…", player=by),
        )


class StageBegan(Event, frozen=True):
    style = "chapter"
    stage: int
    opener: Seat

    def tell(self, circle: Circle, by: str) -> Telling:
        opening = moments.stage_opens(self.stage)
        return Telling(opening.title, opening.text, moment=opening, retold=Telling(opening.title))


class CutShort(Event, frozen=True):
    style = "aside"
    at_once: bool

    def tell(self, circle: Circle, by: str) -> Telling | str:
        if self.at_once:
            return _("We go straight to the epilogues.")
        text = _("After this stage’s draws, we go straight to the epilogues.")
        return Telling(text, moment=Moment(text, large=False))


class EpiloguesBegan(Event, frozen=True):
    style = "chapter"

    def tell(self, circle: Circle, by: str) -> Telling:
        title, text = _("Epilogues"), _("One moment from each life, when it was good.")
        return Telling(
            title, text, moment=Moment(title, text, _("Afterwards")), retold=Telling(title)
        )


class SceneBegan(Event, frozen=True):
    style = "scene"
    type: SceneType
    seat: Seat
    stage: int
    cards: tuple[int, ...] = ()

    def tell(self, circle: Circle, by: str) -> Telling:
        heading = scene_heading(self.type, self.seat, self.stage, circle)
        return Telling(
            heading,
            _traits(self.cards, circle),
            moment=moments.scene_opens(self.type, heading),
            retold=Telling(heading),
        )

    def data(self, circle: Circle) -> dict[str, Any]:
        return {"type": self.type, "seat": self.seat}


class EpilogueSet(Event, frozen=True):
    seat: Seat
    stage: int
    cards: tuple[int, ...]

    def tell(self, circle: Circle, by: str) -> Telling:
        who, stage = mortal(self.seat, circle), stage_name(self.stage)
        text = capitalised(_("{character} is remembered in {stage}.", character=who, stage=stage))
        return Telling(text, _traits(self.cards, circle), retold=Telling(text))

    def data(self, circle: Circle) -> dict[str, Any]:
        return {"seat": self.seat, "stage": self.stage}


def _traits(cards: tuple[int, ...], circle: Circle) -> str:
    return joined((circle.card(index).top for index in unstruck(cards, circle)), " · ")


class GuestInvited(Event, frozen=True):
    director: Seat
    guest: Seat
    extra: bool = False
    named: bool = False
    """The part was typed, and follows as the entry's text."""
    late: bool = False
    """Added afterwards, by a director who pointed and forgot to tap."""
    ghost: bool = False
    """They drew the last living character's Death, and come to that scene as they are."""

    @property
    def style(self) -> Style:  # type: ignore[override]
        # By then the scene is over, and the book would put this under the wrong heading.
        return "aside" if self.late else "event"

    def tell(self, circle: Circle, by: str) -> Telling:
        player, who = circle.name(self.guest), circle.character(self.guest)
        summary = ""
        if self.late:
            director = circle.name(self.director)
            text = _("{player} was in {director}’s scene too.", player=player, director=director)
        elif self.extra and self.named:
            text = _("{player} stands to play:", player=player)
            summary = _("{player} stands to play…", player=player)
        elif self.extra:
            text = _("{player} stands to play someone else.", player=player)
        elif self.ghost:
            dead = mortal(self.guest, circle)
            text = _("The ghost of {character} comes into the scene.", character=dead)
        else:
            text = _("{character} comes into the scene.", character=who)
        return Telling(text, summary=summary, bookkeeping=True)


class SatDown(Event, frozen=True):
    style = "aside"
    seat: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return _("{player} sits down.", player=circle.name(self.seat))


class GhostManifested(Event, frozen=True):
    style = "entrance"
    ghost: Seat
    card: int

    def tell(self, circle: Circle, by: str) -> Telling:
        who = mortal(self.ghost, circle)
        text = _("The ghost of {character} makes itself known.", character=who)
        moment = moments.manifested(who, self.card, circle)
        return Telling(text, circle.card(self.card).bottom, moment=moment, retold=Telling(text))

    def data(self, circle: Circle) -> dict[str, Any]:
        return {"ghost": self.ghost, "ability": circle.card(self.card).bottom}


class ExtraBroughtIn(Event, frozen=True):
    style = "entrance"
    ghost: Seat
    named: bool = False

    def tell(self, circle: Circle, by: str) -> Telling:
        who = mortal(self.ghost, circle)
        moment = moments.brought_in(who)
        if self.named:
            return Telling(
                _("The ghost of {character} brings in a living person:", character=who),
                summary=_("The ghost of {character} brings in a living person…", character=who),
                moment=moment,
                bookkeeping=True,
            )
        text = _("The ghost of {character} brings in a living person.", character=who)
        return Telling(text, moment=moment, bookkeeping=True)


class ExtraLeft(Event, frozen=True):
    style = "aside"
    ghost: Seat

    def tell(self, circle: Circle, by: str) -> str:
        player = circle.name(self.ghost)
        return _("The person {player} was playing leaves the scene.", player=player)


class DrawBegan(Event, frozen=True):
    style = "scene"
    stage: int
    resumed: bool
    """A death scene has come between."""

    def tell(self, circle: Circle, by: str) -> Telling:
        return Telling(_("The draw goes on") if self.resumed else _("The draw"), retold=Telling(""))


class DrawerChosen(Event, frozen=True):
    style = "aside"
    seat: Seat
    drawer: Seat

    def tell(self, circle: Circle, by: str) -> str:
        drawer, owner = circle.name(self.drawer), circle.name(self.seat)
        return _("{drawer} will draw from {player}’s hand.", drawer=drawer, player=owner)


class CardDrawn(Event, frozen=True):
    seat: Seat
    drawer: Seat | None
    card: int | None
    stage: int = 0
    """It is 0 in entries that were stored without one."""

    def tell(self, circle: Circle, by: str) -> Telling:
        names = {
            "character": circle.character(self.seat),
            # Translators: Stands as a name, for {drawer}, when nobody is left to draw.
            "drawer": circle.character(self.drawer) if self.drawer else _("Time"),
        }
        if self.card is None:
            text = _("{drawer} draws Death from {character}’s hand.", **names)
            return self._tell_death(text, circle)
        moment = moments.drawn(names["character"], names["drawer"], self.card, circle)
        card = circle.card(self.card)
        if card.adjective:
            text = _(
                "{drawer} draws, and {character} is no longer {adjective}.",
                adjective=card.adjective,
                **names,
            )
        elif card.top:
            text = _(
                "{drawer} draws, and {character} loses the trait “{trait}”.",
                trait=card.top,
                **names,
            )
        else:
            text = _("{drawer} draws, and {character} loses a trait.", **names)
        lost = shown(unstruck([self.card], circle), circle, "lost")
        # Translators: Makes a sentence of a heading, such as "Mara is no longer shy".
        retold = _("{loss}.", loss=losing(names["character"], self.card, circle))
        return Telling(text, cards=lost, moment=moment, retold=Telling(retold))

    def _tell_death(self, text: str, circle: Circle) -> Telling:
        assert self.drawer  # With nobody to draw it, Death is not in the hand.
        retold = _(
            "{character} will die, and {drawer} will have a part in it.",
            character=mortal(self.seat, circle),
            drawer=mortal(self.drawer, circle),
        )
        moment = moments.death_drawn(self.seat, self.drawer, self.stage, circle)
        return Telling(text, cards=(DEATH,), moment=moment, retold=Telling(capitalised(retold)))

    def data(self, circle: Circle) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "drawer": self.drawer,
            "death": self.card is None,
            "trait": None if self.card is None else circle.card(self.card).top,
        }


class HauntingBegan(Event, frozen=True):
    ghost: Seat
    haunts: Seat
    first: bool = True
    """The ghost has haunted nobody before."""

    def tell(self, circle: Circle, by: str) -> Telling:
        ghost, hauntee = mortal(self.ghost, circle), mortal(self.haunts, circle)
        text = capitalised(_("{ghost} now haunts {character}.", ghost=ghost, character=hauntee))
        return Telling(text, moment=moments.haunting(ghost, hauntee, self.first))

    def data(self, circle: Circle) -> dict[str, Any]:
        return {"ghost": self.ghost, "haunts": self.haunts}


class SurvivorDied(Event, frozen=True):
    seat: Seat
    ghosts: tuple[Seat, ...]

    def tell(self, circle: Circle, by: str) -> Telling:
        who = mortal(self.seat, circle)
        if ghosts := word_list(mortal(ghost, circle) for ghost in self.ghosts):
            text = _(
                "Some time later {character} dies, still haunted by {ghosts}.",
                character=who,
                ghosts=ghosts,
            )
        else:
            text = _("Some time later {character} dies.", character=who)
        return Telling(text, moment=moments.faded(who, ghosts))


class ScenePutOff(Event, frozen=True):
    seat: Seat
    skipped: bool

    def tell(self, circle: Circle, by: str) -> Telling:
        text = _("This scene goes untold.") if self.skipped else _("This scene will be told later.")
        moment = moments.put_off(circle.character(self.seat), self.skipped)
        return Telling(text, moment=moment, bookkeeping=True)


class CharacterLeft(Event, frozen=True):
    seat: Seat

    def tell(self, circle: Circle, by: str) -> str:
        who = mortal(self.seat, circle)
        return capitalised(_("{character} passes out of the story.", character=who))
