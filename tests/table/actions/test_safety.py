import pytest

from gloaming import limits
from gloaming.table.engine import status
from gloaming.table.engine.offers import PAUSE_KEY, all_offers, required_offers
from gloaming.testing.rehearsal import Rehearsal
from tests.table.helpers import (
    GAMES,
    advance,
    carry,
    choices,
    key_of,
    leave,
    refused,
    resume,
    say,
    shade_scene,
    shadow,
    verdicts,
    vote,
    words,
)


def everything(game):
    table = game.table
    views = [game.view(viewer) for viewer in (None, *table.circle.seats)]
    offers = [all_offers(table, seat) for seat in table.circle.seats]
    stored = [table.snapshot, table.texts, table.deck, table.recent, game.journal]
    return repr([views, offers, game.passages(), game.entries(), stored])


@pytest.mark.parametrize("name", GAMES)
def test_a_pause_stops_the_game_in_every_phase_and_resuming_loses_nothing(name):
    options = {"scenes_per_act": 1} if name == "in-my-shadow" else {}
    game = Rehearsal(name, 3, mode="post", options=options, start=False)
    while True:
        state, awaited = game.state, game.awaited
        keys = [(seat, required_offers(game.table, seat)[0].key) for seat in awaited]
        game.submit(None, PAUSE_KEY, {})
        assert (game.table.status, game.awaited) == ("paused", ())
        assert status.waiting_line(game.table, "s1") == "Paused."
        for seat, key in keys:
            with refused(game, "paused", "The table is paused"):
                game.submit(seat, key, {})
        resume(game)
        assert (game.state, game.awaited) == (state, awaited)
        if game.finished:
            break
        game.step()


def test_anyone_may_resume_but_only_after_a_wait():
    game = shade_scene()
    game.play("s1", "pause")
    assert status.next_timed_change(game.table) == 10
    game.time = 9.9
    with refused(game, "too-soon"):
        game.submit("s1", "table.resume:1:0", {})
    game.time = 10
    game.submit("s3", "table.resume:1:0", {})
    assert game.table.status == "playing"


def test_a_late_resume_cannot_lift_the_next_pause():
    game = shade_scene()
    game.play("s1", "pause")
    game.time += 10
    late = key_of(game, "s2", "resume")
    game.play("s3", "resume")
    game.play("s1", "pause")
    game.time += 10
    with refused(game, "moment-passed", "an earlier pause"):
        game.submit("s2", late, {})


def test_a_second_pause_does_not_show_that_two_people_wanted_one():
    game = shade_scene()
    game.play("s1", "pause")
    game.play("s2", "pause")
    assert not game.latest.changed


@pytest.mark.parametrize(
    ("action", "values"),
    [
        ("pause", {}),
        ("strike", {"entry": 12}),
        ("strike-name", {"seat": "s3"}),
        ("add-line", {"text": "Drowning"}),
        ("add-veil", {"text": "Hospitals"}),
    ],
)
def test_a_safety_tool_leaves_the_same_traces_whoever_uses_it(action, values):
    traces = []
    for seat in ("s1", "s2"):
        game = shade_scene()
        assert say(game, "s1", "A line") == 12
        game.play("s2", "away")
        game.play(seat, action, **values)
        assert game.latest.changed
        traces.append((game.table.revision, everything(game)))
    assert traces[0] == traces[1]


def test_the_x_card_erases_a_line_and_pauses():
    game = shade_scene()
    line = say(game, "s1", "zebra")
    say(game, "s2", "Another")
    game.play("s3", "strike", entry=line)
    assert "zebra" not in everything(game)
    assert words(game) == ["Another"]
    assert game.journal[line - 1].struck
    assert game.table.status == "paused"
    assert game.latest.erases


def test_striking_a_line_twice_changes_nothing():
    game = shade_scene()
    line = say(game, "s1", "zebra")
    game.play("s2", "strike", entry=line)
    game.play("s3", "strike", entry=line)
    assert not game.latest.changed


def test_a_struck_character_name_is_gone_wherever_it_was_written_even_after_undo():
    game = shade_scene(mode="written")
    game.play("s1", "name", name="Zebedee")
    say(game, "s1", "Hello", voice="speech:s1")
    game.play("s1", "name", name="Zebedee")
    game.play("s2", "strike", entry=game.journal[-1].id)
    resume(game)
    game.play("s1", "undo")
    assert "Zebedee" not in everything(game)
    assert [p.speaker for p in game.passages() if p.words == "Hello"] == ["Ana"]


def test_a_struck_note_leaves_the_cast():
    game = shadow()
    game.play("s1", "note", person="main", note="Keeps bees")
    game.play("s2", "note", person="main", note="zebra")
    game.play("s3", "strike", entry=game.journal[-1].id)
    (cast,) = game.table.game.appendix(game.state, game.table.circle)
    assert cast.items[0].notes == ("Keeps bees",)
    assert "zebra" not in everything(game)


def test_words_that_were_set_aside_can_still_be_struck():
    game = shade_scene()
    line = say(game, "s1", "zebra")
    game.play("s1", "undo")
    game.play("s2", "strike", entry=line)
    assert "zebra" not in everything(game)


def test_a_struck_players_name_goes_from_their_old_seat_and_from_the_door_too():
    game = Rehearsal("shade", 3, start=False)
    leave(game, game.arrive("Zebedee"))
    seat = game.arrive("Zebedee")
    game.play("s1", "start")
    game.arrive("Zebedee", instead_of="Zebedee")
    game.play("s1", "strike-name", seat=seat)
    assert game.table.player(seat).name == "Player 5"
    assert "Zebedee" not in everything(game).replace("holder='Zebedee'", "")


def test_a_struck_shade_card_is_replaced_for_good():
    game = shade_scene()
    card, spare = game.state.life("s2").hand[0], game.state.spare[0]
    struck = game.table.deck.cards[card]
    game.play("s3", "strike-card", card=str(card))
    resume(game)
    assert game.state.life("s2").hand[0] == spare
    assert repr(struck.top) not in everything(game)
    assert struck.bottom not in everything(game)
    assert game.offers("s1", "undo") == []


def test_only_cards_that_everyone_has_seen_can_be_struck():
    game = shade_scene()
    dealt = {str(card) for life in game.state.lives for card in life.hand}
    assert set(choices(game, "s1", "strike-card")) == dealt
    game = Rehearsal("prompt-deck", 3)
    advance(game)
    assert set(choices(game, "s1", "strike-card")) == set(map(str, game.state.order[:2]))


def test_strikes_are_capped_by_the_hour_but_pausing_is_not():
    game = shade_scene()
    *lines, last = [say(game, "s1", f"Line {n}") for n in range(limits.STRIKES_AN_HOUR + 1)]
    for line in lines:
        game.play("s2", "strike", entry=line)
    resume(game)
    with refused(game, "too-many-strikes", "20 things an hour"):
        game.play("s3", "strike", entry=last)
    game.play("s3", "pause")
    game.time += 3600
    game.play("s3", "strike", entry=last)
    assert words(game) == []


def test_lines_and_veils_are_sorted_in_among_the_presets():
    game = shadow()
    for text in ("wasps", "Fire", "wasps", "bridges"):
        game.play("s2", "add-veil", text=text)
    assert game.table.snapshot.veils == ("bridges", "Fire", "The act itself", "The method", "wasps")
    assert shade_scene().table.snapshot.lines == ("Suicide as a cause of death",)


def test_the_table_can_remove_a_preset():
    game = shade_scene()
    carry(game, "s1", "lift", limit=choices(game, "s1", "lift")[0])
    assert game.table.snapshot.lines == ()


def test_a_majority_cannot_overrule_one_persons_line():
    game = shade_scene()
    game.play("s4", "add-line", text="Drowning")
    game.play("s1", "lift", limit=choices(game, "s1", "lift")[0])
    vote(game, "yes", "s2", "s3")
    vote(game, "no", "s4")
    assert verdicts(game) == [False]
    assert "Drowning" in game.table.snapshot.lines
