import signal
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from fastpuzzles._record.messages import Request

from ..support import run_cli, starts_process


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
        ("POST", "/call", {"Content_Length": "300000"}, 413),
        ("POST", "/call", {"Content_Length": "-1"}, 411),
        ("POST", "/main.js", {}, 404),
    ],
)
def test_it_serves_only_its_own_page(local_address, method, path, headers, status):
    assert status_of(local_address, method, path, **headers) == status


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
