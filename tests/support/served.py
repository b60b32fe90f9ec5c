"""The installed command, serving its page on this machine."""

import json
import re
import subprocess
from contextlib import contextmanager

import requests
from websockets.sync.client import connect

from benchmarks.virtual_table import COMPANION


class Served:
    def __init__(self, process, phones):
        told = "".join(process.stderr.readline() for _ in range(3 if phones else 1))
        self.url = re.search(r"http://127\.0\.0\.1:\d+", told)[0]
        self.port = int(self.url.rpartition(":")[2])
        self.code = re.search(r"code (\d+)", told)[1] if phones else None
        self.http = requests.Session()
        self.http.trust_env = False

    def post(self, origin=None, **message):
        return self.http.post(f"{self.url}/join", json=message, headers={"Origin": origin or self.url})

    def socket(self, path="/live", token=None, origin=None):
        headers = {"Cookie": f"seat={token}"} if token else {}
        url = self.url.replace("http", "ws") + path
        return connect(url, origin=origin or self.url, additional_headers=headers, proxy=None)

    def token(self, seat):
        return self.post(code=self.code, seat=seat).cookies["seat"]


@contextmanager
def served(*arguments, phones=False, port=0):
    command = [COMPANION, *arguments, "--typed", "--phones" if phones else "--table", "--port", str(port)]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            server = Served(process, phones)
            with server.socket() as table:
                view_where(table)
            yield server
        finally:
            process.kill()


def view_where(socket, holds=lambda view: True):
    while not holds(view := json.loads(socket.recv(timeout=60))):
        pass
    return view


def says(text):
    return lambda view: any(text in caption["text"] for caption in view["captions"])
