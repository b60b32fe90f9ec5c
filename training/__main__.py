"""Rebuilds `models/interpreter.npz` from `training/`. Run it again after an interruption, and it goes on."""

import os
from argparse import ArgumentParser
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from companion.language.model.network import TRAINED
from training.moments import GAMES
from training.prepare import prepare, prepared


def main() -> None:
    parser = ArgumentParser(prog="script/train", description=__doc__)
    parser.add_argument("stages", nargs="*", help="prepare, fit, or by default both; fit ends by writing the weights")
    parser.add_argument("--work", type=Path, default=Path(__file__).with_name("work"), help="where the stages are kept")
    parser.add_argument("--out", type=Path, default=TRAINED, help="where the weights go")
    parser.add_argument("--epochs", type=float, default=3)
    parser.add_argument("--share", type=float, default=1.0, help="of the moments to train on, for a learning curve")
    parser.add_argument("--without", choices=GAMES, help="a game to leave out of training")
    parser.add_argument("--after", type=Path, help="the checkpoint of a finished run, to teach new examples to")
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()
    if unknown := set(args.stages) - {"prepare", "fit"}:
        parser.error(f"there is no stage {min(unknown)}; choose prepare or fit")
    if "prepare" in (args.stages or ["prepare"]):
        prepare(args.work)
    if "fit" in (args.stages or ["fit"]):
        import torch

        from training.export import export
        from training.fit import Recipe, fit, held_out

        torch.set_num_threads(args.threads)
        examples = prepared(args.work)
        model = fit(
            examples,
            Recipe(args.epochs, args.share, args.without, args.after),
            args.work / f"{args.out.stem}.checkpoint",
        )
        export(model, [one for one in held_out(examples) if one.game != args.without], args.out)


if __name__ == "__main__":
    main()
