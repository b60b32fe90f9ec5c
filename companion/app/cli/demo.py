"""`companion demo`: records a whole game with no sound card. A synthetic player is heard as a real one would be."""

import random
from argparse import Namespace
from pathlib import Path

import numpy as np

from companion.app import engines, terminal
from companion.app.catalogue import game_ids, open_game, rulebook_folder
from companion.app.cli.flags import with_flags
from companion.app.cli.say import mixed
from companion.app.output_file import OutputFile, is_our_recording, recording
from companion.app.rich_voices.getting import for_a_command
from companion.app.user_data import UserData
from companion.core.cues import audible
from companion.core.errors import CompanionError
from companion.kit.text.english import capitalised
from companion.rulebook.pronunciations import Pronunciations, book_pronunciations
from companion.session.messages import Answer, Said
from companion.speech.audio import HEARING_RATE, Samples, resampled
from companion.speech.listening.endpointing import hear_recording
from companion.speech.sound import RATE
from companion.speech.speaking.mixer import Clip

_MOST_TURNS = 600
_WORDINGS = ("{}", "let's {}", "okay, {} please")
"""A player who is not understood puts it another way."""


def run(args: Namespace) -> None:
    game = open_game((args.game or game_ids()[0]).lower())
    out = OutputFile(Path(args.out), args.replace, is_our_recording)
    out.check()
    engines.fetch_missing(("piper", "embedding"))
    user_data = UserData(keeping=False)
    settings = with_flags(args, user_data.settings.now)
    recogniser = engines.recogniser(settings.recognizer)
    renderer, mixer = engines.stage(settings, args.seed)
    renderer.cast.casting.game = game.id
    for_a_command(renderer.cast, settings)
    session, rng = user_data.new_game(game, seed=args.seed), random.Random(args.seed)
    renderer.cast.pronunciations = Pronunciations(book_pronunciations(rulebook_folder(game.id)))
    sound: list[Samples] = []

    def tell(answer: Answer) -> None:
        terminal.show(answer.cues)
        if not any(cue.soundscape for cue in answer.cues):
            mixer.change_soundscape(session.mood.soundscape)
        mixer.tension = session.mood.tension
        sound.append(
            mixed(mixer, renderer.clips(audible(answer.cues), mixer.tension), tail=3 if session.ended else 0.7)
        )

    tell(session.open())
    misses = 0
    for _ in range(_MOST_TURNS):
        if session.ended:
            out.write(recording(out.path, np.concatenate(sound), RATE))
            print(f"Wrote {out.path}: {sum(map(len, sound)) / RATE / 60:.1f} minutes, ending '{session.ended}'.")
            return
        move, seat = rng.choice(session.moves())
        if not isinstance(move, str):
            tell(session.pass_time(move))
            continue
        if seat:
            tell(session.hear(Said(move, seat)))
            continue
        move = _WORDINGS[misses % len(_WORDINGS)].format(move)
        misses += 1
        speech = renderer.cast.render(f"{capitalised(move)}.", "player", rng.uniform(0.85, 1.05), keep=False)
        sound.append(mixed(mixer, [Clip(speech)], tail=0.4))
        for heard in hear_recording(recogniser, lambda: session.focus, resampled(speech, RATE, HEARING_RATE)):
            answer = session.hear(Said(heard.hearing))
            misses = 0 if answer.accepted else misses
            terminal.show_heard(answer.heard or "")
            tell(answer)
    raise CompanionError("The recogniser could not follow the synthetic player; run 'companion doctor'.")
