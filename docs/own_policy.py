"""Heads from the most likely state for the holes, and steps aside whenever it has got nowhere."""
import json, math, random, sys

greeting = json.loads(sys.stdin.readline())
random.seed(greeting["seed"])
holes = [-greeting["scene"]["socket"]["hole_depth"] * 2, 0, 0]
moved, aside = [0, 0, 0], None

for count, line in enumerate(sys.stdin, 1):
    step = json.loads(line)
    direction = [goal - at for goal, at in zip(holes, step["features"]["most_likely"])]
    if "ahead" in step["contact"]["blocked"]:
        direction[0] = -0.001  # on a face the controller presses, and y and z steer
    moved = [total + part for total, part in zip(moved, step["displacement"])]
    if count % 300 == 0:  # every 3 s
        stuck = math.hypot(*moved) < 0.015
        moved, aside = [0, 0, 0], [0, random.gauss(0, 1), random.gauss(0, 1)] if stuck else None
    if aside and count % 300 < 150:
        direction = aside
    print(json.dumps({"direction": direction}), flush=True)
