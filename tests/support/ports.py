import socket


def free_port() -> int:
    """Find a loopback port, for a program that cannot pick its own."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
