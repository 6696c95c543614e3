"""Flights of discs, spears and balls.

    flight = updraft.throw(body="driver", speed=24, launch=9)
    flight.carry.north_m, flight.outcome, flight.path["up_m"]

The world is x east, y north, z up. Bad input raises ValueError. help(updraft.throw) lists the keywords.
"""

from ._definitions import load_body, load_world, make_body, make_world
from ._flights import Fit, Flight, Solution, fit, solve, sweep, throw
from .lib._core import Body, Mark, World, body_names, version, world_names

__version__ = version
__all__ = [
    "Body",
    "Fit",
    "Flight",
    "Mark",
    "Solution",
    "World",
    "body_names",
    "fit",
    "load_body",
    "load_world",
    "make_body",
    "make_world",
    "solve",
    "sweep",
    "throw",
    "world_names",
]
