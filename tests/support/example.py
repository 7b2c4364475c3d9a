"""Installing the example game, as its author would, without touching our own environment."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "flotsam"


def install_example(target: Path) -> Path:
    """Install Flotsam into `target`. A process with that on its `PYTHONPATH` has the game."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--no-deps", "--target", str(target), str(EXAMPLE)], check=True)
    return target
