from tests.games.in_my_shadow.playing import begin, laid
from tests.games.tables import block, voices


def written(cards, act=1):
    game = laid(cards, act, mode="written")
    begin(game)
    return game


def writers(game, voice):
    return [seat for seat in game.state.players if voice in voices(game, seat)]


def test_nobody_writes_the_story_until_the_scene_has_begun():
    assert voices(laid("2H QH 3H", mode="written"), "s2") == ["talk"]


def test_only_whoever_is_cast_speaks_and_thinks_as_a_character():
    game = written("2H QH 3H")
    assert writers(game, "speech:QH") == writers(game, "thought:QH") == ["s2"]
    game.play("s1", "cast", person="QH", actor="s3")
    assert writers(game, "speech:QH") == ["s3"]
    assert voices(game, "s2") == ["narration", "secret", "talk"]


def test_the_composer_suggests_what_the_cards_call_for():
    for cards, called in [
        ("2H QH 3C", ["speech"]),
        ("2S QS 3D", ["thought", "narration"]),
        ("2H QC 3C", ["speech", "secret"]),
    ]:
        game = written(cards)
        ways = game.table.game.voices(game.state, "s2", game.table.circle)
        assert [voice.manner for voice in ways if voice.called_for] == called


def test_only_the_holder_writes_as_the_main_character_and_only_while_in_the_scene():
    game = written("2H 4H 3H", act=2)
    assert writers(game, "speech:main") == []
    game.play("s3", "enter")
    assert writers(game, "speech:main") == writers(game, "thought:main") == ["s3"]
    game.play("s3", "exit")
    assert writers(game, "speech:main") == []


def test_with_only_clubs_nobody_but_the_teller_writes_a_secret():
    assert writers(written("2C 4C 3C"), "secret") == ["s3"]
    game = written("2C QC 3C")
    assert (writers(game, "secret:QC"), writers(game, "secret")) == (["s2"], [])


def test_narration_and_secrets_join_the_facts_but_speech_and_thought_do_not():
    game = written("2D QH 3C")
    for voice in ("speech:QH", "thought:QH", "narration", "secret"):
        game.play("s2", "say", text=voice, voice=voice)
    kinds = block(game, None, "facts").kinds
    assert [e["text"] for e in game.entries() if e["kind"] in kinds] == ["narration", "secret"]


def test_a_safety_edit_beats_any_fact():
    game = written("2D QH 3C")
    game.play("s2", "say", text="It rained.", voice="narration")
    game.play("s3", "strike", entry=game.entries("narration")[0]["id"])
    assert game.entries("narration")[0]["text"] is None


def test_in_spoken_play_anyone_may_write_down_a_fact_or_a_secret():
    assert voices(laid("2H QH 3H"), "s3") == ["record", "narration", "secret", "talk"]
