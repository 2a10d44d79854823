"""Play Banqi against the computer in a running sandbox, and print the record: play.py URL.

A busy machine can miss Discord's deadline for any answer, so no answer is relied on. Each round
looks at the channel again, and does what is still to be done.
"""

import json
import random
import sys
import time
import urllib.request
from typing import Any

Json = dict[str, Any]

# The short quiet limit ends a game in which neither side makes progress.
OPTIONS = [["game", "banqi"], ["rules", "classic,quiet=10"], ["level", "1"]]
# Keeps within a member's rate limit.
PAUSE_SECONDS = 0.15
# Only a failing check waits this long for the game to move on.
PATIENCE_SECONDS = 180
# Longer than the bot takes to post a board whose answer was lost.
ASK_AGAIN_SECONDS = 15


def fetch(url: str, body: Json | None = None) -> bytes:
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"content-type": "application/json"})
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(request, timeout=PATIENCE_SECONDS) as response:
        return bytes(response.read())


def controls(message: Json) -> list[Json]:
    rows = message["components"]
    every = (control for row in rows for control in row["components"])
    return [control for control in every if not control.get("disabled")]


def file_url(messages: list[Json], extension: str) -> str | None:
    files = (file for message in messages for file in message["attachments"])
    urls = (file["url"] for file in files if file["filename"].endswith(extension))
    return next(urls, None)


def useful_taps(board: Json) -> list[Json]:
    """Those that play a step or pick a piece, or that export a finished game."""
    taps = []
    for control in controls(board):
        name = control.get("custom_id", "")
        tap = {"kind": "control", "message": board["id"], "custom_id": name}
        if control.get("label") == "Export":
            return [tap]
        if ":step." in name or ":pick." in name:
            taps.append(tap)
        taps += [tap | {"value": it["value"]} for it in control.get("options", [])]
    return taps


def play(url: str) -> str:
    shown: list[Json] = []
    changed_at = ask_at = time.monotonic()
    while time.monotonic() < changed_at + PATIENCE_SECONDS:
        time.sleep(PAUSE_SECONDS)
        messages = json.loads(fetch(f"{url}/page/view"))["messages"]
        if record := file_url(messages, ".pgn"):
            picture = file_url(shown, ".png")
            if not picture or not fetch(picture).startswith(b"\x89PNG"):
                sys.exit("the final board has no picture")
            return fetch(record).decode()
        for message in messages:
            # Refusals would otherwise push the board out of the view.
            if message["private"] and not message["loading"]:
                fetch(f"{url}/page/act", {"kind": "dismiss", "message": message["id"]})
        pictures = (it for it in messages if it["attachments"])
        boards = [it for it in pictures if not it["private"] and controls(it)]
        if boards != shown:
            shown, changed_at = boards, time.monotonic()
        if boards and (taps := useful_taps(boards[0])):
            fetch(f"{url}/page/act", random.choice(taps))
        elif not boards and time.monotonic() >= ask_at:
            command = {"kind": "command", "path": "play", "options": OPTIONS}
            fetch(f"{url}/page/act", command)
            ask_at = time.monotonic() + ASK_AGAIN_SECONDS
    sys.exit(f"the game stands still at: {json.dumps(shown)}")


if __name__ == "__main__":
    print(play(sys.argv[1]), end="")
