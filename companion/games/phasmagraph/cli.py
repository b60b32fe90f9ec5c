"""Phasmagraph's place in the menu, and how its saves are listed. It adds nothing to the command line."""

from collections.abc import Mapping
from typing import Any

from companion.gamekit.cli import BaseCli, Summary
from companion.kit.text.english import number_name


class Cli(BaseCli):
    menu_order = 2

    def summary(self, state: Mapping[str, Any], records: Mapping[str, str]) -> Summary:
        return Summary(f"in round {number_name(state['round'])}")
