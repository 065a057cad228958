"""Where this server is: the address to hand out, and the names that it answers to."""

import re
import socket
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

EVERYWHERE = ("0.0.0.0", "::", "")
# How Linux and macOS begin the names of virtual adapters, and how Windows describes them.
_NOT_THE_WIFI = re.compile(
    r"^(br-|bridge\d{3}|cni|docker|feth|ham|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vmenet"
    r"|vmnet|vnic|wg|zt)|anyconnect|hamachi|nordlynx|parallels|tailscale|\btap\b|tunnel|vbox"
    r"|virtual|vmware|vpn|wintun|wireguard|wsl|zerotier",
    re.IGNORECASE,
)


class Address:
    def __init__(self, host: str = "127.0.0.1", port: int = 80, public: str | None = None) -> None:
        self.host, self.port = host, port
        self.public = public_origin(public) if public else None
        # The tunnel's link, while there is one.
        self.tunnel: str | None = None
        machine = socket.gethostname().lower()
        self._names = {"localhost", host.lower(), machine, f"{machine.partition('.')[0]}.local"}
        if self.public:
            self._names.add(urlsplit(self.public).hostname or "")

    @property
    def own(self) -> str:
        """The address for a browser on this machine."""
        return self._url("localhost" if self.host in (*EVERYWHERE, "127.0.0.1") else self.host)

    @property
    def direct(self) -> str:
        """As `own`, for a program, which might look for `localhost` where nothing listens."""
        loopback = "::1" if ":" in self.host else "127.0.0.1"
        return self._url(loopback if self.host in EVERYWHERE else self.host)

    def shared(self) -> list[str]:
        """Addresses for other devices, the likeliest first. Read afresh: laptops change network."""
        if far := self.public or self.tunnel:
            return [far]
        hosts = local_addresses() if self.host in EVERYWHERE else [self.host]
        return [self._url(host) for host in hosts] or [self.own]

    def answers_to(self, host_header: str) -> bool:
        """DNS rebinding needs a name of the attacker's own, so any plain IP address is safe."""
        name, is_ip = _host_of(host_header)
        return is_ip or name in self._names or f"https://{name}" == self.tunnel

    def is_own_origin(self, origin: str, host_header: str) -> bool:
        host = host_header.lower()
        return origin.lower() in (f"http://{host}", f"https://{host}", self.public, self.tunnel)

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


@lru_cache(maxsize=64)
def _host_of(header: str) -> tuple[str, bool]:
    name = ""
    with suppress(ValueError):
        if all(each.isalnum() or each in ".:-_[]" for each in header):
            name = (urlsplit(f"//{header}").hostname or "").rstrip(".")
        return name, ip_address(name) is not None
    return name or "?", False


def is_nearby(link: str) -> bool:
    """Whether it is for this computer's own network. Only a proxy or the tunnel speaks HTTPS."""
    return link.startswith("http://")


def public_origin(url: str) -> str:
    """A public address as a browser would name its origin. ValueError if it is not one."""
    parts = urlsplit(url.strip() if "//" in url else f"https://{url.strip()}")
    extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if parts.scheme not in ("http", "https") or not parts.hostname or extras:
        raise ValueError("it must look like https://games.example.org, with no path")
    usual = 443 if parts.scheme == "https" else 80
    netloc = parts.netloc.removesuffix(f":{usual}") if parts.port == usual else parts.netloc
    return f"{parts.scheme}://{netloc.lower()}"


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, a home network's first. Nothing is sent to find them."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(_NOT_THE_WIFI.search(adapter.nice_name))
        for ip in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not (ip.is_loopback or ip.is_link_local):
                # A machine is the first address of the networks that it makes for itself.
                own = ip.packed[-1] == 1
                rank = (virtual, not ip.is_private, own, not str(ip).startswith("192.168."))
                ranked.append((rank, str(ip)))
    return [ip for _, ip in sorted(ranked)]
