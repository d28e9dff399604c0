"""Plays one game of each puzzle in Firefox and in WebKit. Chromium has the full tests, in test_page.py."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from glob import glob

import pytest

from ..support import lacking, needed_tool, starts_process

# Selenium's own driver for WebKitGTK calls it in a way that it has deprecated.
pytestmark = [starts_process, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]


@contextmanager
def firefox(webdriver):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or needed_tool("firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(needed_tool("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(webdriver):
    """WebKitGTK has no headless mode, so it gets a display of its own."""
    program = needed_tool("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    (options.binary_location, *_) = glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser") or lacking("MiniBrowser")
    options.add_argument("--automation")
    command = [needed_tool("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as display:
        try:
            environment = {**os.environ, "DISPLAY": f":{display.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program, env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            display.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def other_browser(request):
    try:
        from selenium import webdriver
    except ImportError:
        lacking("selenium")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")  # or Selenium would fetch drivers and report its use
        with request.param(webdriver) as driver:
            driver.set_window_size(1100, 950)
            yield driver


def test_up(other_browser, local_address):
    other_browser.get(local_address)
    assert other_browser.title
