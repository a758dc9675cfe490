"""Reads an HDF5 export with h5py, as robomimic would, and compares it with the CSV export of the same workspace."""

import csv
import json
import sys

import h5py
import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

OBSERVATIONS = {
    "displacement": "dx dy dz",
    "orientation": "qx qy qz qw",
    "force": "fx fy fz",
    "torque": "tx ty tz",
    "contact": "touching blocked_ahead blocked_behind blocked_left blocked_right blocked_bottom blocked_top",
    "most_likely": "most_likely_x most_likely_y most_likely_z",
    "entropy": "entropy",
}


def columns(rows, names):
    """An empty cell raises ValueError, so no trajectory can reach into a gap."""
    return np.array([[float(row[name]) for name in names.split()] for row in rows])


def check_trajectory(demo, all_rows, settings):
    count, first = demo.attrs["num_samples"], demo.attrs["first_sample"]
    rows = all_rows[first : first + count + 1]
    assert set(demo["obs"]) == set(demo["next_obs"]) == set(OBSERVATIONS)
    for key, names in OBSERVATIONS.items():
        assert_array_equal(demo["obs"][key], columns(rows[:-1], names))
        assert_array_equal(demo["next_obs"][key], columns(rows[1:], names))
    assert_array_equal(demo["states"], columns(rows[:-1], "true_x true_y true_z"))

    actions = demo["actions"][()]
    assert actions.shape == (count, 6) and np.abs(actions).max() <= 1
    step = settings["full_speed_m_s"] / settings["control_freq"]
    assert_allclose(actions[:, :3] * step, columns(rows[1:], "dx dy dz"), atol=1e-12)

    dones = np.zeros(count)
    dones[-1] = rows[-1] is all_rows[-1]
    assert_array_equal(demo["dones"], dones)
    assert_array_equal(demo["rewards"], dones * int(rows[0]["connected"]))


def main(hdf5_path, csv_path):
    rows_by_id = {}
    with open(csv_path, newline="", encoding="utf-8") as text:
        for row in csv.DictReader(text):
            rows_by_id.setdefault(row["demonstration"], []).append(row)

    with h5py.File(hdf5_path, "r") as file:
        data = file["data"]
        environment = json.loads(data.attrs["env_args"])
        assert set(data) == {f"demo_{i}" for i in range(len(data))}
        assert data.attrs["total"] == sum(demo.attrs["num_samples"] for demo in data.values())
        for demo in data.values():
            check_trajectory(demo, rows_by_id[demo.attrs["demonstration"]], environment["env_kwargs"])

        train, valid = ([name.decode() for name in file["mask"][key]] for key in ("train", "valid"))
        assert sorted(train + valid) == sorted(data)
        train_ids, valid_ids = ({data[name].attrs["demonstration"] for name in names} for names in (train, valid))
        assert not train_ids & valid_ids
        print(f"{len(data)} trajectories, {data.attrs['total']} samples")


if __name__ == "__main__":
    main(*sys.argv[1:])
