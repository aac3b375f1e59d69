"""How slow work tells its caller how far it has got."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""A function that is told how many steps are done, and how many there are in all."""
