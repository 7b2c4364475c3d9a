"""A real nginx, set up with the very lines that the manual gives."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.example import ROOT
from tests.support.ports import free_port
from tests.support.server import eventually

_AROUND = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {{}}
http {{
    include "{scratch}";
    server {{
        listen 127.0.0.1:{port};
        {location}
    }}
}}
"""
_SCRATCH = ROOT / "tests/support/nginx_scratch.conf"
_UPSTREAM = "http://127.0.0.1:8000"


def _location(upstream):
    (location,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)
    assert _UPSTREAM in location
    return location.replace(_UPSTREAM, upstream)


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(upstream, port=None):
    """Give the port of a proxy for `upstream`. A final `/` there makes it strip the prefix."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "The tests need nginx. scripts/install-tools installs it."
    port = port or free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "nginx.conf").write_text(
            _AROUND.format(scratch=_SCRATCH, port=port, location=_location(upstream))
        )
        with subprocess.Popen(
            [program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        ) as process:
            try:
                eventually(lambda: _listening(port))
                yield port
            finally:
                process.terminate()
