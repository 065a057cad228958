"""Firefox and WebKit, over plain HTTP to an address that they do not trust, as a phone is."""

import os
import selectors
import socket
import subprocess
import threading
from contextlib import ExitStack, contextmanager, suppress

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.machines.needing import programs_for
from tests.serving import Server

# It is loopback, but no browser counts it as secure.
UNTRUSTED = "[::ffff:7f00:1]"


@contextmanager
def firefox():
    program, driver = programs_for("Firefox")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    # So that it cannot call home.
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.disabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def webkit():
    driver, xvfb = programs_for("WebKit")
    screen = [xvfb, "-displayfd", "1", "-nolisten", "tcp"]
    with (
        subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display,
        ExitStack() as stack,
    ):
        stack.callback(display.terminate)
        env = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
        service = webdriver.WebKitGTKService(driver, env=env)
        yield stack.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))


class Wifi:
    """Carries connections to a port, until it loses them without a word to either end."""

    def __init__(self, port):
        self._to, self._listener = port, socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._ends, self._lost, self._on = [], set(), True
        self._thread = threading.Thread(target=self._carry)

    def lose_all(self):
        self._lost = set(self._ends)

    def _carry(self):
        with selectors.DefaultSelector() as waiting:
            waiting.register(self._listener, selectors.EVENT_READ)
            while self._on:
                for key, _ in waiting.select(0.1):
                    if key.fileobj is self._listener:
                        pair = self._listener.accept()[0], socket.socket()
                        pair[1].connect(("127.0.0.1", self._to))
                        self._ends += pair
                        for end, other in (pair, pair[::-1]):
                            waiting.register(end, selectors.EVENT_READ, other)
                    elif key.fileobj in self._lost or not self._pass_on(key.fileobj, key.data):
                        waiting.unregister(key.fileobj)

    def _pass_on(self, end, other):
        with suppress(OSError):
            if sent := end.recv(2**16):
                other.sendall(sent)
                return True
            other.shutdown(socket.SHUT_WR)
        return False

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._on = False
        self._thread.join()
        for each in (self._listener, *self._ends):
            each.close()


@pytest.mark.long
@pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium")
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_player_joins_casts_rolls_and_reconnects_after_a_silent_drop(launch, tmp_path):
    with launch() as phone, Server(tmp_path) as server, Wifi(server.port) as wifi:
        until = WebDriverWait(phone, 60, 0.1, [WebDriverException]).until

        def button(name):
            return phone.find_element(
                By.XPATH, f"//button[starts-with(normalize-space(), '{name}')]"
            )

        def tap(name):
            until(lambda _: button(name).click() or True, name)

        def story():
            return phone.find_element(By.ID, "log").get_property("textContent")

        code, gm = server.table()
        phone.get(f"http://{UNTRUSTED}:{wifi.port}/join/{code}")
        assert phone.execute_script("return isSecureContext") is False
        assert not phone.find_element(By.ID, "old-browser").is_displayed()
        phone.find_element(By.NAME, "name").send_keys("Ada")
        tap("Take my seat")
        tap("Surprise me")
        tap("Got it")
        # On a busy machine, a click can miss while the page is still settling.
        until(lambda _: not phone.find_elements(By.ID, "first-time") or button("Got it").click())
        (ada,) = server.view(code, gm)["cast"]
        assert ada["seat"] == "seat-1"

        tap("Brains")
        until(lambda _: len(phone.find_elements(By.CSS_SELECTOR, "#log .beat")) == 2)
        rolled = server.log(code, gm)[-1]
        assert (rolled["who"], len(rolled["sums"][0]["faces"])) == (ada["name"], 2)
        assert rolled["line"] in story()

        wifi.lose_all()
        server.send(code, gm, {"do": "say", "text": "While you were out."})
        assert "While you were out." not in story()
        # As on waking. Left alone it would look within 15 seconds, and do the same.
        phone.execute_script("dispatchEvent(new Event('online'))")
        until(lambda _: "While you were out." in story())
