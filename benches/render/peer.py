"""Time python-chess with CairoSVG: peer.py PIXELS BOARDS.

Prints the mean CPU milliseconds and the mean bytes of one mid-game board of PIXELS pixels.
Needs `pip install chess cairosvg` and the Cairo library (Debian's libcairo2).
"""

import math
import random
import struct
import sys
import time

import cairosvg  # type: ignore[import-untyped]
import chess
import chess.svg

PLIES = 40


def mid_game(seed: int) -> chess.Board:
    chooser = random.Random(seed)
    board = chess.Board()
    while board.ply() < PLIES and not board.is_game_over():
        board.push(chooser.choice(list(board.legal_moves)))
    return board


def draw(board: chess.Board, side: int) -> bytes:
    svg = chess.svg.board(board, lastmove=board.peek(), size=side)
    png: bytes = cairosvg.svg2png(bytestring=svg.encode())
    return png


def main() -> None:
    pixels, count = map(int, sys.argv[1:])
    side = math.isqrt(pixels)
    boards = [mid_game(seed) for seed in range(count)]
    draw(boards[0], side)

    start = time.process_time()
    images = [draw(board, side) for board in boards]
    seconds = time.process_time() - start

    assert all(struct.unpack(">II", png[16:24]) == (side, side) for png in images)
    print(seconds * 1000 / count, sum(map(len, images)) / count)


if __name__ == "__main__":
    main()
