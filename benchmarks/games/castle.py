"""Treachery Hill in simulation: whether each dealt castle can be escaped, and who wins with simulated players."""

from argparse import ArgumentParser
from collections import Counter
from statistics import mean

from benchmarks.games.castle_players import TEMPERS, PlausibleTable, escape_day
from benchmarks.report import heading, row, share
from companion.app.catalogue import rulebook_folder
from companion.games.treachery_hill.game import TreacheryHill


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--guests", type=int, nargs="+", default=range(4, 11))
    parser.add_argument("--tempers", nargs="+", choices=TEMPERS, default=list(TEMPERS))
    options = parser.parse_args()
    game = TreacheryHill(rulebook_folder("treachery-hill"))
    seeds = range(options.first_seed, options.first_seed + options.games)
    heading(["Guests", "Table", "Killer wins", "Killer dead", "Escaped", "Mean days"])
    for guests in options.guests:
        for name in options.tempers:
            ends = [PlausibleTable(game, guests, seed, TEMPERS[name]).play() for seed in seeds]
            count = Counter(state.ended for state in ends)
            shares = (share(count[ending], len(ends)) for ending in ("killer-wins", "killer-dead", "escaped"))
            row(guests, name, *shares, f"{mean(state.day for state in ends):.1f}")
    print()
    heading(["Guests", "Castles that can be escaped", "On day"])
    for guests in options.guests:
        days = [day for seed in seeds if (day := escape_day(game, guests, seed))]
        row(guests, share(len(days), len(seeds)), ", ".join(map(str, sorted(set(days)))))


if __name__ == "__main__":
    main()
