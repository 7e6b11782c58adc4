"""Find this computer's local network address from its interfaces, without sending a packet."""

import re
import socket
from ipaddress import IPv4Address

import psutil

_VIRTUAL_PATTERN = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|lx[cd]|podman|cni"
    r"|u?tun|tap|ppp|wg|tailscale|zt|zerotier|.*vpn",
    re.IGNORECASE,
)
_WIFI_PATTERN = re.compile(r"wl|wi-?fi|en0", re.IGNORECASE)


def list_addresses() -> dict[str, str]:
    """List the IPv4 addresses that another device might reach.

    Returns
    -------
    dict of str to str
        The interface name of each address, Wi-Fi first.
    """
    active = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    interfaces = psutil.net_if_addrs()
    return {
        entry.address: name
        for name in sorted(active & set(interfaces), key=lambda n: (not _WIFI_PATTERN.match(n), n))
        for entry in interfaces[name]
        if entry.family == socket.AF_INET
        and not (IPv4Address(entry.address).is_loopback or IPv4Address(entry.address).is_link_local)
    }


def format_addresses(addresses: dict[str, str]) -> str:
    """Format addresses for a message.

    Parameters
    ----------
    addresses : dict of str to str
        From `list_addresses`.

    Returns
    -------
    str
        Such as "10.0.0.2 (eth0), 10.8.0.2 (tun0)".
    """
    return ", ".join(f"{address} ({name})" for address, name in addresses.items())


def choose_local_address() -> str:
    """Choose the default address of a classroom. A globally routable one is never chosen.

    Returns
    -------
    str
        The first private address of a physical interface.
    """
    addresses = list_addresses()
    for address, name in addresses.items():
        if not _VIRTUAL_PATTERN.match(name) and not IPv4Address(address).is_global:
            return address
    if addresses:
        raise ValueError(
            f"This computer has only public or virtual addresses: {format_addresses(addresses)}. "
            "Pass the one that the class can reach as --host."
        )
    raise ValueError("This computer has no network address. Connect it to the class's Wi-Fi first.")
