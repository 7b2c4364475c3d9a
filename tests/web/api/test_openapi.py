import subprocess
import sys

import pytest

from tests.support.api import Table, http


def test_the_description_lists_every_public_route(server):
    paths = http.get(f"{server.url}/api/v1/openapi.json").json()["paths"]
    assert {f"{method} {path}" for path, methods in paths.items() for method in methods} == {
        "get /games",
        "post /tables",
        "post /tables/{code}/seats",
        "get /tables/{code}",
        "post /tables/{code}/moves",
        "get /tables/{code}/entries",
        "get /tables/{code}/invitation",
        "get /tables/{code}/story.{form}",
        "get /tables/{code}/deck",
        "get /tables/{code}/pictures/{picture}",
        "put /tables/{code}/deck",
    }


@pytest.mark.parametrize("seated", [False, True])
def test_schemathesis_finds_no_server_error_and_no_undescribed_answer(server, tmp_path, seated):
    config = ""
    if seated:
        table = Table(server.url, "shade", start=False)
        config = f'headers = {{ Authorization = "Bearer {table[0].token}" }}\n'
        config += f'[parameters]\ncode = "{table.code}"\n'
    (tmp_path / "schemathesis.toml").write_text(config)
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    run = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/openapi.json"),
            *("--checks", checks, "--phases", "coverage,fuzzing"),
            *("--max-examples", "20", "--seed", "1"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Tested: 11" in run.stdout
