"""A first Quoridor bot: it heads for its goal, and now and then places a wall."""

import random
import sys

legal: list[str] = []
blue_starts = goes_north = True


def choose() -> str:
    """Pick one of the legal moves. This is the part to improve."""
    walls = [move for move in legal if move[-1] in "hv"]
    steps = [move for move in legal if move[-1].isdigit()]
    if "out" in legal:
        return "out"
    if not steps or random.random() < 0.1:
        return random.choice(walls or legal)
    random.shuffle(steps)
    return (max if goes_north else min)(steps, key=lambda step: int(step[1:]))


for line in sys.stdin:
    command, *words = line.split() or [""]
    if command == "hello":
        print("id name First Bot\nhellook", flush=True)
    elif command == "isready":
        print("readyok", flush=True)
    elif command == "newgame":
        blue_starts = "blue" in words
    elif command == "position":
        played = words[words.index("moves") + 1 :] if "moves" in words else []
        goes_north = blue_starts == (len(played) % 2 == 0)
    elif command == "legalmoves":
        legal = words
    elif command == "go":
        print("bestmove", choose(), flush=True)
    elif command == "quit":
        break
