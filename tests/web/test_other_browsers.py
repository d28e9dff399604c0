"""Plays one game of each puzzle in Firefox and in WebKit. Chromium has the full tests, in test_page.py."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from glob import glob

import pytest

from ..support import lacking, needed_tool, starts_process
from .test_page import BLOCKS, CHAIN, COMBOS, CORNERS, SMALL_2048, ZIP

# WebDriver's codes for the arrow keys.
ARROWS = {"left": "\ue012", "up": "\ue013", "right": "\ue014", "down": "\ue015"}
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


class Player:
    def __init__(self, driver, address, link):
        self.driver = driver
        driver.get("about:blank")
        driver.get(f"{address}#{link}")
        self.wait_for("main[aria-busy=false]")

    def open(self, link):
        self.driver.execute_script("location.hash = arguments[0]", link)
        self.wait_for("main[aria-busy=false][data-tone=plain]")

    def wait_for(self, selector):
        from selenium.common import TimeoutException
        from selenium.webdriver.support.wait import WebDriverWait

        waiting = WebDriverWait(self.driver, 90, poll_frequency=0.05)
        try:
            return waiting.until(lambda driver: driver.find_elements("css selector", selector))
        except TimeoutException:
            pytest.fail(f"no {selector}, and the page says: {self.driver.find_element('id', 'words').text}")

    def actions(self):
        from selenium.webdriver import ActionChains

        return ActionChains(self.driver, duration=0)

    def press(self, *keys):
        self.actions().send_keys(*(ARROWS[key] for key in keys)).perform()

    def drag(self, cells):
        rows = [row.find_elements("css selector", "[role=gridcell]") for row in self.wait_for("[role=row]")]
        first, *others = (rows[row][col] for row, col in cells)
        actions = self.actions().click_and_hold(first)
        for cell in others:
            actions.move_to_element(cell)
        actions.release().perform()


def test_a_game_of_each_puzzle(other_browser, address, core):
    player = Player(other_browser, address, BLOCKS)
    player.press("left", "up")
    player.wait_for("main[data-tone=won]")

    for link, stroke in ((ZIP, CORNERS), (COMBOS, CHAIN)):
        player.open(link)
        player.drag(stroke)
        player.wait_for("main[data-tone=won]")
        (line, *_) = player.wait_for("#board path")
        assert line.value_of_css_property("stroke") != "none"

    player.open(SMALL_2048)
    while player.wait_for("main[aria-busy=false]")[0].get_attribute("data-tone") == "plain":
        player.press(*ARROWS)
    assert player.wait_for("#message")[0].text.startswith("Game over")
