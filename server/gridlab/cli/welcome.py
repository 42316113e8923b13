"""What a shared server prints as it starts: its links, and why they might not work."""

import sys
from urllib.parse import urlsplit

from gridlab.access.address import is_loopback
from gridlab.access.links import qr_text

WHITE_ON_BLACK, PLAIN = "\x1b[97;40m", "\x1b[0m"


def links(teacher: str, invite: str) -> str:
    """The invite comes last, so that it is what stays on the screen."""
    return (
        f"\nTeacher link (it can see and change everything; keep it to yourself):\n{teacher}\n"
        f"{_code(teacher)}\n\nInvite link (for the class):\n{invite}\n{_code(invite)}"
    )


def advice(public_url: str, bound: str, names: list[str], is_given: bool) -> str | None:
    """`names` are this machine's; the first is in the public URL unless that `is_given`."""
    is_local = is_loopback(urlsplit(public_url).hostname or "")
    if is_given and is_loopback(bound) and not is_local:
        return (
            f"It listens only on this machine, so {public_url} must be a proxy that runs here. "
            "If it is not, add --host 0.0.0.0."
        )
    if not is_given and is_local:
        return "This machine is on no network, so the links work only here. Join one, and restart."
    if not is_given and (others := names[1:-1]):
        return (
            f"This machine is also at {', '.join(others)}. If the class cannot open the invite, "
            "name the right address with --public-url."
        )
    return None


def _code(link: str) -> str:
    lines = qr_text(link).splitlines()
    if sys.stdout.isatty():  # a light theme would show its negative
        lines = [f"{WHITE_ON_BLACK}{line}{PLAIN}" for line in lines]
    return "\n".join(lines)
