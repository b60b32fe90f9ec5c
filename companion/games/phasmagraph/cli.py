"""Phasmagraph's place in the menu. It adds nothing to the command line."""

from companion.gamekit.cli import BaseCli


class Cli(BaseCli):
    menu_order = 2
