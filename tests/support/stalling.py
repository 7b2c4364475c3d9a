"""A way to a server on loopback that can leave a socket's upgrade unanswered."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class _Relay(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(self.server.target) as upstream:
            other = {self.request: upstream, upstream: self.request}
            while True:
                for ready in select.select([*other], [], [])[0]:
                    if not (data := ready.recv(65536)):
                        return
                    if ready is self.request and b"upgrade: websocket" in data.lower():
                        self.server.upgrades.append(data.split()[1].decode())
                        self.server.let_through.wait()
                    other[ready].sendall(data)


@contextmanager
def stalling(server):
    """Give a relay with a `url`. It lists `upgrades`, and holds them until `let_through` is set."""
    with ThreadingTCPServer(("127.0.0.1", 0), _Relay) as relay:
        relay.daemon_threads, relay.target = True, ("127.0.0.1", server.port)
        relay.upgrades, relay.let_through = [], threading.Event()
        relay.url = f"http://127.0.0.1:{relay.server_address[1]}"
        threading.Thread(target=relay.serve_forever, args=(0.05,)).start()
        try:
            yield relay
        finally:
            relay.let_through.set()
            relay.shutdown()
