"""A scene: laying cards, beginning it, and its end."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import acts, casting, events, joker, telling
from gloaming.games.in_my_shadow.hands import choices
from gloaming.games.in_my_shadow.pack import JOKER, face
from gloaming.games.in_my_shadow.script import LAST_ACT
from gloaming.games.in_my_shadow.state import Hand, Laid, Laying, Playing, State
from gloaming.kit import Circle, Context, Offer, Pick, SceneEnded, _

_CHOOSE, _LAY, _TAKE_BACK = _("Choose a card"), _("Lay this card"), _("Take my card back")
_CHOOSE_AHEAD, _QUEUE = _("To be laid when this scene ends"), _("Queue for the next scene")


def laying(state: State, hand: Hand, circle: Circle) -> Iterator[Offer]:
    waiting = state.yet_to_lay
    if hand.seat in waiting:
        card = Pick("card", choices(state, hand, circle, laying=True), _CHOOSE)
        yield Offer("lay", _LAY, (card,), required=True, place="hand")
        return
    framing = hand.seat == state.director and not waiting
    if framing:
        fields = telling.choice(state, circle)
        yield Offer("begin-scene", _("Begin the scene"), fields, required=True, openly=True)
    yield Offer("take-back", _TAKE_BACK, place="more" if framing else "", corrects=True)
    yield from _queueing(state, hand, circle)


def playing(state: State, scene: Playing, hand: Hand, circle: Circle) -> Iterator[Offer]:
    if hand.seat == state.director:
        yield _ending(state)
    yield from joker.offers(state, scene, hand.seat, circle)
    yield from _queueing(state, hand, circle)


def _ending(state: State) -> Offer:
    offer = Offer("end-scene", _("End the scene"), required=True, closes=True)
    if state.scene < state.scenes:
        return offer
    if state.act == LAST_ACT:
        return offer.but(label=_("End the scene, and the story"))
    hint = _("This is the act’s last scene. Ending it cannot be undone.")
    return offer.but(label=_("End the scene, and the act"), hint=hint)


def _queueing(state: State, hand: Hand, circle: Circle) -> Iterator[Offer]:
    if hand.queued:
        yield Offer("unqueue", _("Take back my queued card"), place="hand")
    elif hand.cards and circle.mode != "spoken":
        card = Pick("card", choices(state, hand, circle, laying=True), _CHOOSE_AHEAD)
        framing = hand.seat == state.director and isinstance(state.phase, Laying)
        # The director needs that room for giving out parts.
        yield Offer("queue", _QUEUE, (card,), place="more" if framing else "hand")


def lay(state: State, scene: Laying, hand: Hand, card: str, ctx: Context) -> State:
    ctx.record(events.CardLaid(face(card)), by=hand.seat)
    return state.with_hand(hand.without(card)).but(
        phase=scene.but(cards=(*scene.cards, Laid(hand.seat, card))),
        may_trade=False,
        holder_known=state.holder_known or card == JOKER,
    )


def take_back(state: State, scene: Laying, hand: Hand, ctx: Context) -> State:
    mine = next(laid for laid in scene.cards if laid.seat == hand.seat)
    ctx.record(events.CardTakenBack(face(mine.card)), by=hand.seat)
    others = tuple(laid for laid in scene.cards if laid is not mine)
    return state.with_hand(hand.plus(mine.card)).but(phase=scene.but(cards=others))


def begin(state: State, scene: Laying, teller: str, ctx: Context) -> State:
    roles = casting.roles(state, ctx.circle)
    shown = tuple(events.Shown(laid.seat, face(laid.card)) for laid in scene.cards)
    cast = tuple(events.Cast(role.person, role.actor) for role in roles if role.actor)
    ctx.record(
        events.SceneBegan(state.act, state.scene, state.director, shown, cast), state.director
    )

    for picture in state.pictures:
        if (person := state.person(picture)) is None or person.proposed:
            ctx.record(events.CharacterBound(picture))
            state = state.with_person(picture, proposed=False)

    begun = Playing(scene.cards, roles)
    state = casting.noting_who_appears(state.but(phase=begun), ctx.circle)
    return telling.name_teller(state, begun, teller, ctx) if state.only_clubs else state


def end(state: State, ctx: Context) -> State:
    ctx.record(SceneEnded())
    state = state.but(spent=(*state.spent, *(laid.card for laid in state.laid)))
    if state.scene == state.scenes or not state.hands:
        return acts.end_act(state, ctx)

    director = ctx.circle.left_of(state.director, state.players)
    state = state.but(phase=Laying(), scene=state.scene + 1, director=director)
    for hand in state.hands:
        if hand.queued and isinstance(state.phase, Laying):
            state = lay(state, state.phase, hand, hand.queued, ctx)
    return state
