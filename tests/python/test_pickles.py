"""Every value survives a pickle, and flies as it did."""

import dataclasses
import multiprocessing
import pickle

import numpy as np
import pytest

import updraft


def again(value):
    return pickle.loads(pickle.dumps(value))


def plain(value):
    """All that a caller can read of a value, in a form that compares."""
    if dataclasses.is_dataclass(value):
        return plain(vars(value))
    if isinstance(value, dict):
        return {name: plain(item) for name, item in value.items()}
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tobytes()
    if isinstance(value, updraft.Mark):
        return value.east_m, value.north_m, value.time_s
    if isinstance(value, updraft.Body):
        return value.name, value.kind, value.mass_kg, value.size_m, value.presets, value.flight_numbers
    return value


def results(body, world):
    releases = dict(speed=np.linspace(18, 28, 10), launch=10)
    landed = updraft.sweep(body=body, **releases)
    return {
        "flight": updraft.throw(body=body, world=world),
        "sweep": landed,
        "solution": updraft.solve(farthest=True, body=body, speed=15, launch=(0, 30)),
        "fit": updraft.fit(body="9/5/-1/2", landed_distance_m=landed["carry_distance_m"], **releases),
    }


@pytest.mark.parametrize("name", [*updraft.body_names(), "9/5/-2/1"])
def test_a_body_flies_as_before_from_each_of_its_presets(name):
    body = updraft.load_body(name)
    for preset in [None, *body.presets]:
        flights = [updraft.throw(body=each, preset=preset) for each in (body, again(body))]
        assert plain(flights[0]) == plain(flights[1])


def test_a_body_needs_no_file_and_keeps_a_changed_mass(tmp_path):
    file = tmp_path / "own.toml"
    file.write_text("kind = 'disc'\nflight_numbers = [9, 5, 0, 2]\n")
    flight = updraft.throw(body=file, mass=0.15)
    file.unlink()
    assert plain(updraft.throw(body=again(flight).body)) == plain(flight)


def test_a_world_keeps_all_that_a_throw_can_meet(tmp_path):
    course = tmp_path / "pond.toml"
    course.write_text(
        "kind = 'course'\n[[water]]\npoints_m = [[0, -30]]\nradius_m = 12\n"
        "[[cloths]]\nat_m = [0, 1]\nrig = 'curtain'\ntop_m = 5\n"
    )
    world = updraft.load_world("valley", course=course)
    course.unlink()
    throws = dict(body="driver", speed=[[12], [28]], launch=10, heading=range(-180, 180, 3), until="rest")
    landings = updraft.sweep(world=world, **throws)
    assert "water" in landings["outcome"]
    assert again(world).name == world.name
    assert plain(updraft.sweep(world=again(world), **throws)) == plain(landings)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_protocol_works(protocol):
    flight, world = updraft.throw(), updraft.make_world([[1, 2], [3, 4]])
    new_flight, new_world = pickle.loads(pickle.dumps((flight, world), protocol))
    assert plain(new_flight) == plain(flight)
    assert new_world.height_m(0.2, 0.1) == world.height_m(0.2, 0.1)


def test_a_damaged_pickle_is_refused():
    damaged = pickle.dumps(updraft.load_body("driver")).replace(b"driver", b"drover")
    with pytest.raises(ValueError, match="damaged"):
        pickle.loads(damaged)


def test_arguments_and_results_pass_through_a_pool():
    given = updraft.load_body("9/5/-2/1"), updraft.make_world([[0, 0], [9, 9]], cell_m=200)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert plain(pool.apply(results, given)) == plain(results(*given))
