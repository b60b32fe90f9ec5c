"""A phone that really is another machine: Chromium in a network namespace that the test makes, across a veth pair."""

import os
import shlex
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from companion.app.page.routes import NO_SEAT
from tests.support.browser import PHONE, QUIET, check_access
from tests.support.phones import join, tap, tell
from tests.support.served import served, view_where

pytestmark = pytest.mark.long

SEANCE = ("play", "phasmagraph", "--mode", "companion-medium", "--players", "Mara,Tom", "--seed", "1")
FIRST_MESSAGE_OR_CODE = """path => new Promise(done => {
    const socket = new WebSocket(`ws://${location.host}${path}`);
    socket.onmessage = event => { done(JSON.parse(event.data)); socket.close(); };
    socket.onclose = event => done(event.code);
})"""


def ip(command):
    subprocess.run(["ip", *command.split()], check=True, capture_output=True, text=True)


class Network:
    """A namespace, and the one link to it. The addresses are from the range that is set aside for tests."""

    def __init__(self, stack):
        self.name, self._near = f"phone{os.getpid()}", f"veth{os.getpid()}"
        self._subnet = f"198.18.{os.getpid() % 256}"
        self.companion = f"{self._subnet}.1"
        ip(f"netns add {self.name}")
        stack.callback(ip, f"netns delete {self.name}")
        ip(f"link add {self._near} type veth peer name wifi netns {self.name}")
        stack.callback(ip, f"link delete {self._near}")
        ip(f"address add {self.companion}/29 dev {self._near}")
        ip(f"link set {self._near} up")
        self.connect(2)

    def connect(self, host):
        ip(f"-n {self.name} address add {self._subnet}.{host}/29 dev wifi")
        ip(f"-n {self.name} link set wifi up")

    def cut(self):
        ip(f"-n {self.name} link set wifi down")
        ip(f"-n {self.name} address flush dev wifi")


@pytest.fixture
def network():
    if not shutil.which("ip"):
        pytest.skip("a network namespace needs Linux with iproute2")
    with ExitStack() as stack:
        try:
            made = Network(stack)
        except subprocess.CalledProcessError as error:
            pytest.skip(f"cannot make a network namespace here: {error.stderr.strip()}")
        yield made


@pytest.fixture
def phone(network, tmp_path):
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("there is no Chromium on the PATH")
    inside = tmp_path / "chromium"
    inside.write_text(f'#!/bin/sh\nexec ip netns exec {network.name} {shlex.quote(chromium)} "$@"\n')
    inside.chmod(0o700)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=inside, args=[*QUIET, "--no-proxy-server"])
        page = browser.new_page(viewport=PHONE, has_touch=True, is_mobile=True, reduced_motion="reduce")
        yield page
        browser.close()


def hand(view):
    return {card for board in view["boards"] if board["kind"] == "hand" for card in board["cards"]}


def test_a_phone_reaches_only_its_own_seat_and_has_it_back_after_its_link_is_cut(network, phone):
    with served(*SEANCE, phones=True) as server, server.socket() as table:
        with server.socket("/seat", server.token("Tom")) as tom:
            his = hand(view_where(tom))
        address = f"http://{network.companion}:{server.port}"
        for path in ("/", "/?key=guess"):
            phone.goto(address + path)
            assert phone.url == f"{address}/join"
        phone.context.add_cookies([{"name": "seat", "value": "Tom", "url": address}])
        assert phone.evaluate(FIRST_MESSAGE_OR_CODE, "/seat") == NO_SEAT
        take = "code => fetch('/join', {method: 'POST', body: JSON.stringify({code, seat: 'Tom'})}).then(r => r.status)"
        assert phone.evaluate(take, server.code) == 409

        join(phone, server, "Mara")
        assert [phone.evaluate(FIRST_MESSAGE_OR_CODE, path) for path in ("/live", "/live?key=guess")] == [NO_SEAT] * 2
        qr = "fetch('/qr.svg', {headers: {'X-Forwarded-For': '127.0.0.1'}}).then(response => response.status)"
        assert phone.evaluate(qr) == 403
        view = phone.evaluate(FIRST_MESSAGE_OR_CODE, "/seat?seat=Tom")
        assert (view["seat"], len(hand(view)), len(his), hand(view) & his) == ("Mara", 3, 3, set())
        assert "joining" not in view

        network.cut()
        tell(table, "Tom lays a card")
        phone.wait_for_timeout(2000)
        assert "Tom lays a card" not in phone.locator("#captions").inner_text()
        # It comes back at another address, so the old connection is dead at both ends.
        network.connect(3)
        expect(phone.locator("#captions")).to_contain_text("Tom lays a card", timeout=30_000)
        assert hand(phone.evaluate(FIRST_MESSAGE_OR_CODE, "/seat")) == hand(view)
        tap(phone, "Mara lays a card")
        expect(phone.locator("#own")).to_contain_text("Face down")
        check_access(phone)
