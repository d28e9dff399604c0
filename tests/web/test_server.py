import json
import multiprocessing
import signal
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from fastpuzzles._record.messages import Request
from fastpuzzles._web import searchers
from fastpuzzles._web.server import Server

from ..support import run_cli, starts_process
from .conftest import serving


def status_of(address, method, path, body=None, **headers):
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=30)) as connection:
        connection.request(
            method, path, body, {name.replace("_", "-"): value for name, value in headers.items()}
        )
        with connection.getresponse() as response:
            return response.status


@pytest.mark.parametrize(
    ("method", "path", "headers", "status"),
    [
        ("GET", "/", {}, 200),
        ("GET", "/main.js?x", {}, 200),
        ("GET", "/../server.py", {}, 404),
        ("GET", "/%2e%2e/server.py", {}, 404),
        ("GET", "/", {"Host": "other.example"}, 403),
        ("POST", "/call", {}, 200),
        ("POST", "/call", {"Origin": "http://other.example"}, 403),
        ("POST", "/call", {"Origin": "null"}, 403),
        ("POST", "/call", {"Content_Length": "-1"}, 411),
        ("POST", "/search", {"Origin": "http://other.example"}, 403),
        ("POST", "/main.js", {}, 404),
    ],
)
def test_it_serves_only_its_own_page(local_address, method, path, headers, status):
    assert status_of(local_address, method, path, **headers) == status


def test_a_huge_request_is_read_before_it_is_refused(local_address):
    assert status_of(local_address, "POST", "/call", b" " * 30_000_000) == 413


def sleep_or_echo(request):
    if request == "sleep":
        time.sleep(3600)
    return json.dumps(request)


def wait_for_processes(count):
    """The suite's own time-out ends a wait in vain."""
    while len(multiprocessing.active_children()) != count:
        time.sleep(0.02)


@starts_process
def test_a_search_holds_up_no_call_and_ends_when_the_page_hangs_up(monkeypatch):
    monkeypatch.setattr(searchers, "call", sleep_or_echo)
    others = len(multiprocessing.active_children())
    for address in serving(Server(0)):
        pages = [HTTPConnection(urlsplit(address).netloc) for _ in range(7)]
        for page in pages:
            page.request("POST", "/search", "sleep")
        wait_for_processes(others + searchers.MAX_SEARCHES_AT_ONCE)
        assert status_of(address, "POST", "/call", "{}") == 200
        for page in pages:
            page.close()
        wait_for_processes(others)
        assert status_of(address, "POST", "/search", "echo") == 200


@pytest.mark.parametrize("seconds", [None, 1e9, float("inf")])
def test_no_search_is_endless(seconds):
    assert Request({"seconds": seconds}).seconds == 10


@starts_process
@pytest.mark.skipif(sys.platform == "win32", reason="one process cannot send another Ctrl-C")
def test_the_command_prints_its_address_and_stops_on_ctrl_c():
    command = [sys.executable, "-m", "fastpuzzles", "web", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            assert status_of(address, "GET", "/") == 200
            taken = run_cli("web", "--port", urlsplit(address).port, "--no-browser")
            assert (taken.returncode, "--port 0 takes a free one" in taken.stderr) == (2, True)
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 130
