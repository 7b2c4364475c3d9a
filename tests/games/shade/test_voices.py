from tests.games.shade.playing import begun, end_scene, fading, haunted, manifest, scene
from tests.games.tables import voices


def test_the_director_narrates_speaks_and_thinks_and_the_seated_only_talk():
    game = begun(mode="written")
    assert voices(game, "s1") == ["narration", "speech:s1", "thought:s1", "talk"]
    assert voices(game, "s2") == ["talk"]


def test_a_guest_writes_as_their_character_until_they_sit():
    game = begun(mode="written")
    game.play("s1", "invite", guest="s2")
    assert voices(game, "s2") == ["speech:s2", "thought:s2", "narration", "talk"]
    game.play("s2", "sit")
    assert voices(game, "s2") == ["talk"]


def test_a_guest_in_another_part_speaks_as_that_part_and_not_as_their_own():
    game = begun(mode="written")
    game.play("s1", "invite-as", guest="s2", role="the teacher")
    game.play("s2", "say", text="Sit up.")
    assert (game.passages()[-1].style, game.passages()[-1].speaker) == ("speech", "the teacher")
    assert "speech:s2" not in voices(game, "s2")


def test_a_ghost_writes_only_in_its_hauntees_scenes_and_never_speaks_as_itself():
    game = haunted(mode="written")
    manifest(game, "s1")
    assert voices(game, "s1") == ["manifestation:s1", "talk"]
    game.play("s1", "bring-extra")
    assert voices(game, "s1") == ["speech:someone", "manifestation:s1", "talk"]
    end_scene(game)
    assert voices(game, "s1") == ["talk"]
    game.play("s3", "invite", guest="s1")
    assert voices(game, "s1") == ["speech:someone", "narration", "talk"]


def test_a_faded_survivor_only_narrates():
    game = fading(mode="written")
    assert voices(game, "s2") == ["narration", "talk"]
    assert voices(game, "s3") == ["manifestation:s3", "talk"]


def test_nobody_else_writes_in_an_epilogue():
    game = fading(mode="written")
    while scene(game) != ("epilogue", "s2"):
        end_scene(game)
    assert voices(game, "s2") == ["narration", "speech:s2", "thought:s2", "speech:someone", "talk"]
    assert [voices(game, seat) for seat in ("s1", "s3", "s4")] == [["talk"]] * 3


def test_in_spoken_play_anyone_may_note_what_happened():
    assert voices(begun(), "s3") == ["record", "talk"]
