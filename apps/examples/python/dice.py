"""A dice race for two. Roll as often as you dare, but a 1 loses all that the turn has won."""

import json
import os
import random

DEFAULTS = {"goal": 30, "holdAt": 15, "headStart": 0}


def take_turn(rng, needed, hold_at):
    """The bot rolls until it has enough to win, or as much as it cares to risk."""
    points = 0
    while points < min(needed, hold_at):
        roll = rng.randint(1, 6)
        if roll == 1:
            return 0
        points += roll
    return points


def play(rng, options):
    goal = options["goal"]
    scores = [0, options["headStart"]]
    turns = 0
    while max(scores) < goal:
        seat = turns % 2
        scores[seat] += take_turn(rng, goal - scores[seat], options["holdAt"])
        turns += 1
    return {"results": scores, "metrics": {"turns": turns}}


def main():
    with open(os.environ["TRIPTYCH_JOBS"]) as jobs, open(os.environ["TRIPTYCH_RESULTS"], "w") as out:
        for line in jobs:
            job = json.loads(line)
            result = play(random.Random(job["seedNumber"]), {**DEFAULTS, **job["options"]})
            print(json.dumps({"run": job["run"], **result}), file=out, flush=True)


if __name__ == "__main__":
    main()
