"""When `gridlab serve` is shared, at what address, and what it prints."""

import re
import socket
import subprocess
from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from gridlab.access import address
from gridlab.cli import serving, welcome
from rlcore import InputError
from tests.api.classroom import shared_server, token_in
from tests.api.client import Api, read
from tests.serving import GRIDLAB


@pytest.fixture
def interfaces(monkeypatch):
    """Gives the machine these network interfaces. One called `down` is."""

    def pretend(**addresses):
        entries = {
            name: [
                SimpleNamespace(family=socket.AF_INET6 if ":" in at else socket.AF_INET, address=at)
            ]
            for name, at in addresses.items()
        }
        stats = {name: SimpleNamespace(isup=name != "down") for name in addresses}
        monkeypatch.setattr("psutil.net_if_addrs", lambda: entries)
        monkeypatch.setattr("psutil.net_if_stats", lambda: stats)

    return pretend


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("HTTPS://School.Example:443/Lab/", "https://school.example/Lab"),
        ("http://192.168.1.5:8000", "http://192.168.1.5:8000"),
        ("http://[fd00::1]:81/", "http://[fd00::1]:81"),
        ("https://école.example", "https://xn--cole-9oa.example"),
    ],
)
def test_a_public_url_is_written_as_browsers_do(given, written):
    assert address.checked(given) == written


@pytest.mark.parametrize(
    "url",
    [
        *("school.example", "ftp://a.example", "http://", "http://a b", "http://[", "http://a:0"),
        *("http://a:99999", "http://0.0.0.0:8000", "http://me:pw@a.example", "http://a/?b"),
        *("http://a/#b", "http://a/b;c", "http://a//b", "http://a/b c"),
        *("http://a/api", "http://a/docs/", "http://a/assets/lab"),
    ],
)
def test_a_bad_public_url_is_refused(url):
    with pytest.raises(InputError, match="the public URL"):
        address.checked(url)


def test_the_rooms_network_is_preferred(interfaces):
    interfaces(
        lo="127.0.0.1",
        docker0="172.17.0.1",
        down="10.0.0.2",
        eth0="169.254.3.4",
        wlan0="192.168.1.5",
        wlan1="fe80::1%wlan1",
        wlan2="fd00::5",
    )
    names = address.names_of("0.0.0.0", "0.0.0.0")
    assert names == ["192.168.1.5", "169.254.3.4", "172.17.0.1", "127.0.0.1"]
    assert address.names_of("::", "::") == ["[fd00::5]", "[::1]"]
    assert "172.17.0.1" in welcome.advice("http://192.168.1.5:8000", "0.0.0.0", names, False)


@pytest.mark.parametrize(
    ("host", "given", "wlan0", "public_url", "advice"),
    [
        ("127.0.0.1", None, "192.168.1.5", None, ""),
        ("::1", None, "192.168.1.5", None, ""),
        ("0.0.0.0", None, "192.168.1.5", "http://192.168.1.5:8000", ""),
        ("192.168.1.5", None, "192.168.1.5", "http://192.168.1.5:8000", ""),
        ("0.0.0.0", None, "127.0.0.1", "http://127.0.0.1:8000", "on no network"),
        ("127.0.0.1", "https://a.example/", "192.168.1.5", "https://a.example", "--host 0.0.0.0"),
    ],
)
def test_listening_beyond_loopback_is_always_shared(
    monkeypatch, capsys, tmp_path, interfaces, host, given, wlan0, public_url, advice
):
    interfaces(wlan0=wlan0)
    listener = Mock(getsockname=lambda: (host, 8000))
    monkeypatch.setattr(serving, "_listen", lambda *_: nullcontext(listener))
    monkeypatch.setattr(serving, "_Server", server := Mock())
    serving.serve(host, 8000, tmp_path, False, None, given, False)
    assert server.call_args.args[0].state.classroom.public_url == public_url
    said = capsys.readouterr().err
    assert advice in said if advice else not said


def test_new_links_are_printed_and_end_the_earlier_ones(tmp_path):
    with shared_server(tmp_path) as earlier:
        ada = earlier.student()
    options = "serve --no-browser --port 0 --public-url https://a.example/lab --new-links --data"
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen([*GRIDLAB, *options.split(), tmp_path], **streams) as process:
        try:
            printed = ""
            while printed.count("token=") < 2:
                line = process.stdout.readline()
                assert line, printed
                printed += line
            url = re.search(r"listens on (\S+)", printed)[1]
            teacher, invite = re.findall(r"^https://a.example/lab/#token=(\w+)$", printed, re.M)
            for token, role in ((teacher, "teacher"), (invite, "student"), (ada.token, "student")):
                with Api(url, token) as client:
                    assert read(client.post("/session"))["role"] == role
            for link in (earlier.teacher_link, earlier.invite_link):
                with Api(url, token_in(link)) as client:
                    assert client.post("/session").status_code == 401
        finally:
            process.kill()
        rest = process.stdout.read()
    assert "█▄" in printed
    assert "█▄" in rest
    assert not re.search("[0-9a-f]{32}", rest)
