"""The address at which the class reaches the server."""

import re
import socket
from ipaddress import IPv4Address, ip_address

import psutil
lazy import httpx

from rlcore import InputError

EVERYWHERE = ("0.0.0.0", "::")
OWN_PATHS = ("/api", "/assets", "/docs", "/openapi.json")

# Containers', virtual machines' and VPNs' interfaces, which a room's phones cannot reach.
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt",
    re.IGNORECASE,
)


def checked(public_url: str) -> str:
    """As a browser would write it, without a last slash."""
    try:
        url = httpx.URL(public_url.strip())
    except httpx.InvalidURL, ValueError:
        url = httpx.URL()
    host, path = url.raw_host.decode(), url.raw_path.decode().rstrip("/")
    is_host = re.fullmatch(r"[\w.:-]+", host) and 0 < (1 if url.port is None else url.port) < 2**16
    if url.scheme not in ("http", "https") or not is_host:
        fault = "is not an address such as https://school.example/gridlab"
    elif host in EVERYWHERE:
        fault = "is where the server listens, not where to find it; give that as --host"
    elif url.userinfo or url.query or url.fragment:
        fault = "must have no user name, query or fragment"
    elif not re.fullmatch(r"(/[\w.~-]+)*", path):
        fault = "must have only letters, digits and . _ ~ - between the slashes of its path"
    elif f"{path}/".startswith(tuple(f"{own}/" for own in OWN_PATHS)):
        fault = (
            f"must not have a path that begins with any of {', '.join(OWN_PATHS)}: "
            "behind a proxy, those could not be told from the server's own"
        )
    else:
        port = "" if url.port in (None, {"http": 80, "https": 443}[url.scheme]) else f":{url.port}"
        return f"{url.scheme}://{bracketed(host)}{port}{path}"
    raise InputError(f"the public URL {public_url!r} {fault}")


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def names_of(host: str, bound: str) -> list[str]:
    """What to call a server that was given `host` and listens on `bound`; the likeliest first."""
    if bound not in EVERYWHERE:
        return [bracketed(host.lower())]
    family = socket.AF_INET6 if ":" in bound else socket.AF_INET
    return [*map(bracketed, _own_addresses(family)), "[::1]" if ":" in bound else "127.0.0.1"]


def _own_addresses(family: socket.AddressFamily) -> list[str]:
    """Read from the network interfaces, so that it works in a room with no internet."""
    is_up = {name: stats.isup for name, stats in psutil.net_if_stats().items()}
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if entry.family != family or not is_up.get(name):
                continue
            address = ip_address(entry.address)
            # A browser cannot name a link-local IPv6 address.
            is_nameable = isinstance(address, IPv4Address) or not address.is_link_local
            if is_nameable and not address.is_loopback:
                ranked.append(((bool(_VIRTUAL.match(name)), address.is_link_local), str(address)))
    return [address for _, address in sorted(ranked, key=lambda pair: pair[0])]
