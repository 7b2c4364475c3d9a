"""The package works where it is installed: away from the checkout, and with no Node."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.api import Table, http
from tests.support.example import ROOT
from tests.support.server import Server

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


def as_wheel(folder):
    run(*PIP, "wheel", "--no-deps", ROOT, cwd=folder)
    return next(folder.glob("gloaming-*.whl"))


def as_git_url(folder):
    """Commit the work tree afresh, so that the test is of it and not of its last commit."""
    repository = folder / "repository"
    shutil.copytree(ROOT / "src", repository / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    author = ("-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=no")
    run("git", "init", "--quiet", cwd=repository)
    run("git", "add", ".", cwd=repository)
    run("git", *author, "commit", "--quiet", "--message", "Everything", cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [as_wheel, as_git_url])
def test_an_installed_copy_serves_pages_and_makes_a_book(tmp_path, monkeypatch, source):
    target = tmp_path / "installed"
    run(*PIP, "install", "--no-deps", "--target", target, source(tmp_path), cwd=tmp_path)
    monkeypatch.chdir(tmp_path)
    env = {"PYTHONPATH": str(target), "PATH": ""}  # Only the dependencies are borrowed.
    where = [sys.executable, "-c", "import gloaming; print(gloaming.__file__)"]
    assert subprocess.check_output(where, env=env, text=True).startswith(str(target))

    command = [sys.executable, target / "bin" / "gloaming"]
    with Server(tmp_path / "gloaming.sqlite3", env, command) as server:
        for game in ("shade", "in-my-shadow", "prompt-deck"):
            ana = Table(server.url, game)[0]
            files = re.findall(r'"(/static/[^"]+)"', ana.page().raise_for_status().text)
            assert {http.get(server.url + file).status_code for file in files} == {200}
        assert ana.request("GET", "/story.pdf").content.startswith(b"%PDF")
        assert server.log == ""
