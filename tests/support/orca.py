"""A desktop of its own with the Orca screen reader on it, whose speech is written down.

Orca speaks through speech-dispatcher, as on any desktop. The synthesiser at the far end takes a moment over each
sentence and then writes it to a file, so what Orca cuts off is missing there, as it would be to the ear.
"""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from companion.kit.text.quotation import bare_words

PROGRAMS = ("orca", "speech-dispatcher", "Xvfb", "xdotool", "dbus-daemon", "openbox")
_SPEECHD = """
AudioOutputMethod "libao"
AddModule "scribe" "sd_generic" "{folder}/scribe.conf"
DefaultModule scribe
"""
_SCRIBE = r"""
GenericExecuteSynth "sleep 0.2; printf '%s\\n' \'$DATA\' >> {folder}/said"
GenericLanguage "en" "en" "utf-8"
AddVoice "en" "MALE1" "scribe"
DefaultVoice "scribe"
"""
_OF_THE_REAL_DESKTOP = ("DISPLAY", "WAYLAND_", "XDG_", "DBUS_", "AT_SPI_", "SPEECHD_", "PYTHON")


def words(text):
    return " ".join(bare_words(text))


class Desktop:
    def __init__(self, folder, running):
        self._folder, self._running, self._read = folder, running, 0
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith(_OF_THE_REAL_DESKTOP)
        }
        self.environment |= {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "LANG": "C.UTF-8"}
        self.environment |= {"ACCESSIBILITY_ENABLED": "1", "SPEECHD_ADDRESS": f"unix_socket:{folder}/speechd"}
        (folder / "said").touch()
        (folder / ".libao").write_text("default_driver=null\n")
        (folder / "speechd.conf").write_text(_SPEECHD.format(folder=folder))
        (folder / "scribe.conf").write_text(_SCRIBE.format(folder=folder))

    def open(self):
        display = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24")
        self.environment["DISPLAY"] = f":{display.stdout.readline().strip()}"
        bus = self.start("dbus-daemon", "--session", "--nofork", "--print-address")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        self.start("openbox")
        socket = self._folder / "speechd"
        self.start("speech-dispatcher", "-s", "-t", "0", "-C", self._folder, "-c", "unix_socket", "-S", socket)
        self._wait_for(socket.exists, "speech-dispatcher did not start")
        self.start("orca", "--disable", "braille")
        self.listen(until="Screen reader on")

    def start(self, *command):
        """Start a program on this desktop. It is ended with the desktop, with whatever it has started itself."""
        with (self._folder / "errors").open("a") as errors:
            process = subprocess.Popen(
                command, env=self.environment, stdout=subprocess.PIPE, stderr=errors, text=True, start_new_session=True
            )
        self._running.enter_context(process)
        self._running.callback(_end, process)
        return process

    def press(self, *keys):
        subprocess.run(["xdotool", "key", "--delay", "300", *keys], env=self.environment, check=True)

    def type(self, text):
        subprocess.run(["xdotool", "type", "--delay", "80", text], env=self.environment, check=True)

    def listen(self, until="", quiet=3.0):
        """Return the words said since the last call, once they hold `until` and Orca has been quiet for a while."""
        self._wait_for(lambda: words(until) in words(self._unread()), f"Orca never said {until!r}")
        said = None
        while said != (said := self._unread()):
            time.sleep(quiet)
        self._read += len(said)
        return words(said)

    def _unread(self):
        return (self._folder / "said").read_text(errors="replace")[self._read :]

    def _wait_for(self, holds, failure):
        deadline = time.monotonic() + 60
        while not holds():
            errors = (self._folder / "errors").read_text(errors="replace")[-500:]
            assert time.monotonic() < deadline, f"{failure}. It said:\n{self._unread()}\n{errors}"
            time.sleep(0.2)


def _end(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            process.wait(3)
        os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def desktop_with_orca(*more_programs):
    if missing := [program for program in (*PROGRAMS, *more_programs) if not shutil.which(program)]:
        pytest.skip(f"a real screen reader needs these on the PATH: {', '.join(missing)}")
    import fcntl

    # A user can have only one Orca, so these tests take turns. A socket's path must be short.
    with (
        Path(__file__).open() as lock,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        ExitStack() as running,
    ):
        fcntl.flock(lock, fcntl.LOCK_EX)
        if subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"], capture_output=True).stdout:
            pytest.skip("Orca is running already, and a user can have only one")
        desktop = Desktop(Path(folder), running)
        desktop.open()
        yield desktop
