"""`scripts/mypy_changes.py` checks the fields that are given to `but`."""

import re
import subprocess
import sys

from tests.support.example import ROOT

PROGRAM = """\
from gloaming.kit.value import Value

class State(Value, frozen=True):
    director: str
    act: int

State("s1", 1).but(act=2)
State("s1", 1).but(direktor="s2")
State("s1", 1).but(act="two")
"""


def test_a_wrong_field_and_a_wrong_type_are_errors(tmp_path):
    # Only `value.py` is copied, since to check the whole kit and its libraries is slow.
    (kit := tmp_path / "gloaming" / "kit").mkdir(parents=True)
    for package in (kit, kit.parent):
        (package / "__init__.py").touch()
    (kit / "value.py").write_bytes((ROOT / "src/gloaming/kit/value.py").read_bytes())
    (tmp_path / "program.py").write_text(PROGRAM)

    command = [sys.executable, "-m", "mypy", "--config-file", ROOT / "pyproject.toml", "program.py"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    errors = re.findall(r"^(\S+): error: .*\[([a-z-]+)\]$", said, re.M)
    assert errors == [("program.py:8", "call-arg"), ("program.py:9", "arg-type")], said
