"""A starter bot that heads for the nearest food: crowdsnake-bots arena "python3 examples/arena_bot.py" seek"""

import json
import math
import sys
from typing import Any

UP, DOWN, LEFT, RIGHT, CHEER = 1, 2, 4, 8, 16


def choose(world: dict[str, Any], team: int) -> str:
    """Returns the vote: code 48 plus the buttons to hold."""
    snake = world["snakes"][team % len(world["snakes"])]
    x, y = snake["links"][0]
    ways = [(food["at"][0] - x, food["at"][1] - y) for food in world["food"] if food["team"] in (None, team)]
    if world.get("hint") is not None:
        angle = math.radians(world["hint"])
        ways = [(math.sin(angle), -math.cos(angle))]
    dx, dy = min(ways, key=lambda way: math.hypot(*way), default=(0, 0))
    across = (LEFT if dx < 0 else RIGHT) if abs(dx) > 0.4 * abs(dy) else 0
    along = (UP if dy < 0 else DOWN) if abs(dy) > 0.4 * abs(dx) else 0
    cheer = CHEER if "dash" in snake and snake["dash"]["charge"] == 1 else 0
    return chr(48 + across + along + cheer)


if __name__ == "__main__":
    welcome = json.loads(sys.stdin.readline())
    for line in sys.stdin:
        print(choose(json.loads(line), welcome["team"]), flush=True)
