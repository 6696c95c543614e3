"""A masked value is not data."""

import numpy as np
import pytest

import updraft

# Each value under a mask would be accepted, so only the mask can be what is refused.
SPEEDS = np.ma.array([20.0, 21, 22], mask=[0, 1, 0])
HEIGHTS = np.ma.masked_equal([[0.0, 0], [0, -9999]], -9999)


@pytest.mark.parametrize(
    "call, name",
    [
        (lambda: updraft.make_world(HEIGHTS), "heights_m"),
        (lambda: updraft.make_world(list(HEIGHTS)), "heights_m"),
        (lambda: updraft.sweep(speed=SPEEDS), "speed"),
        (lambda: updraft.sweep(speed=[[SPEEDS], [SPEEDS.data]]), "speed"),
        (lambda: updraft.throw(speed=SPEEDS[1]), "speed"),
        (lambda: updraft.throw(from_=SPEEDS[:2]), "from_north"),
        (lambda: updraft.solve(target=SPEEDS[:2], launch=(0, 9)), "target"),
        (lambda: updraft.solve(farthest=True, gate=SPEEDS, launch=(0, 9)), "gate"),
        (lambda: updraft.fit(body="driver", speed=SPEEDS, landed_distance_m=60), "speed"),
        (lambda: updraft.make_body("disc", flight_numbers=np.ma.masked_equal([9, 5, 0, 2], 0)), "numbers"),
    ],
)
def test_a_masked_input_is_refused(call, name):
    with pytest.raises(ValueError, match=f"{name} has masked values"):
        call()


def test_a_mask_that_hides_nothing_is_no_fault():
    masked = updraft.sweep(speed=np.ma.array(SPEEDS.data, mask=False))
    assert masked["carry_north_m"].tolist() == updraft.sweep(speed=SPEEDS.data)["carry_north_m"].tolist()


def test_the_fit_takes_a_masked_landing_as_not_measured():
    releases = dict(speed=np.linspace(18, 28, 10), launch=10)
    landed = updraft.sweep(body="9/5/-2/1", **releases)
    times_s = np.ma.masked_equal([30, *landed["carry_time_s"][1:]], 30)

    def fitted(landed_time_s):
        measured = dict(landed_distance_m=landed["carry_distance_m"], landed_time_s=landed_time_s)
        return updraft.fit(body="9/5/-1/2", **measured, **releases).flight_numbers

    assert fitted(times_s) == fitted(times_s.filled(np.nan)) != fitted(times_s.data)
