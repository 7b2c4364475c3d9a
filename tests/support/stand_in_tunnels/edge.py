"""What the stand-in programs share: the test's plan, and a real nginx that ends TLS on loopback."""

import json
import os
import signal
import socket
import subprocess
import time
from pathlib import Path

FOLDER = Path(os.environ["STAND_IN_TUNNEL"])
PLAN = json.loads((FOLDER / "plan.json").read_text())
ADDRESS = f"https://{PLAN['name']}:{PLAN['port']}"
TROUBLE = PLAN["trouble"]

_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    include "{scratch}";
    ssl_certificate certificate.pem;
    ssl_certificate_key key.pem;
    server {{
        listen 127.0.0.1:{port} ssl;
        {plain}
        if ($ssl_server_name !~ ^({name})?$) {{ return 404; }}
        location / {{
            proxy_pass {upstream};
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
            proxy_set_header X-Forwarded-For {forwarded_for};
            proxy_set_header X-Forwarded-Proto {forwarded_proto};
            client_max_body_size 0;
        }}
    }}
}}
"""


def forward(upstream, forwarded_for, forwarded_proto="$scheme", also_plain=False):
    assert upstream.startswith("http://127.0.0.1:")
    (FOLDER / "nginx.conf").write_text(
        _CONFIGURATION.format(
            scratch=Path(__file__).parents[1] / "nginx_scratch.conf",
            upstream=upstream,
            forwarded_for=forwarded_for,
            forwarded_proto=forwarded_proto,
            plain=f"listen 127.0.0.1:{PLAN['plain_port']};" * also_plain,
            **PLAN,
        )
    )
    command = [PLAN["nginx"], "-p", FOLDER, "-c", "nginx.conf", "-e", "nginx.log"]
    nginx = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while True:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", PLAN["port"])) == 0:
                return
        assert nginx.poll() is None, (FOLDER / "nginx.log").read_text()
        time.sleep(0.01)


def obey(**events):
    """Let the test bring about each event, by a signal."""
    numbers = {"interrupt": signal.SIGUSR1, "reconnect": signal.SIGUSR2, "expire": signal.SIGHUP}
    for name, act in events.items():
        signal.signal(numbers[name], lambda *_, act=act: act())
    (FOLDER / "pid").write_text(str(os.getpid()))


def run_on():
    while True:
        time.sleep(60)
