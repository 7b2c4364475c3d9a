"""Installing games for a server, as packages would, without touching our own environment."""

import os

from tests.support.example import ROOT


def declare_games(folder, games, *more_paths):
    """Write entry points into `folder`. Give the environment of a process that has those games."""
    (info := folder / "plug_ins-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: plug-ins\nVersion: 1\n")
    points = "".join(f"{name} = {target}\n" for name, target in games.items())
    (info / "entry_points.txt").write_text(f"[gloaming.games]\n{points}")
    paths = (folder, ROOT, *more_paths, os.environ.get("PYTHONPATH"))
    return {"PYTHONPATH": os.pathsep.join(map(str, filter(None, paths)))}
