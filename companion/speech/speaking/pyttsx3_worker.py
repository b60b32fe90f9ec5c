"""A program that speaks standard input into a file. Its arguments are the words a minute, and the file."""

import sys
import threading

import pyttsx3


def main(rate: str, out: str) -> None:
    finished = threading.Event()
    engine = pyttsx3.init()
    engine.connect("finished-utterance", lambda **_: finished.set())
    engine.setProperty("rate", int(rate))
    engine.save_to_file(sys.stdin.buffer.read().decode(), out)
    engine.runAndWait()
    # With espeak, `runAndWait` returns before the file is written. SAPI5 has written it, and never says so.
    if engine.driver_name == "espeak":
        finished.wait(5)


if __name__ == "__main__":
    main(*sys.argv[1:])
