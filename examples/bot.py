"""Plays arena_bot.py's strategy over a WebSocket of its own: python3 examples/bot.py http://localhost:8080"""

import asyncio
import json
import sys

from arena_bot import choose
from websockets.client import connect


async def play(room: str) -> None:
    team = 0
    hint: int | None = None
    async with connect(room.replace("http", "ws", 1).rstrip("/") + "/ws/play?watch=1") as socket:
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "welcome":
                team = message["team"]
            elif message["type"] == "status":
                hint = message.get("hint")
            elif message["type"] == "world":
                await socket.send(choose({**message, "hint": hint}, team))


asyncio.run(play(sys.argv[1] if len(sys.argv) > 1 else "http://localhost:8080"))
