"""Opening the server's port, and finding the address that phones can reach it at."""

import ipaddress
import socket

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=2048)


def lan_addresses() -> list[str]:
    """List this machine's addresses, the likeliest first, without contacting any other host."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        if not ((address := ipaddress.ip_address(ip.ip)).is_loopback or address.is_link_local)
    ]
    return [address for *_, address in sorted(found)]
