from tests.table.helpers import (
    carry,
    choices,
    shade_scene,
    shadow,
    verdicts,
    vote,
)


def test_lines_and_veils_are_sorted_in_among_the_presets():
    game = shadow()
    presets = game.table.snapshot.veils
    for text in ("wasps", "Fire", "wasps", "bridges"):
        game.play("s2", "add-veil", text=text)
    assert game.table.snapshot.veils == ("bridges", "Fire", *presets, "wasps")
    assert (len(presets), len(shade_scene().table.snapshot.lines)) == (2, 1)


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
