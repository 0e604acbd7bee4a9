"""An engine with the fault that its argument names. As "qtp" it is a sound QTP engine."""

import sys
import time


def misbehave(fault: str) -> None:
    """Answer a request for a move badly."""
    if fault == "crash":
        sys.exit("out of cheese")
    elif fault == "hang":
        time.sleep(60)
    elif fault == "long":
        print("x" * 100_000)
    elif fault == "flood":
        sys.stdout.write("info thinking\n" * 200_000)
    else:
        print("bestmove", fault)


def speak_qtp() -> None:
    """Place one wall, then walk up or down the e column. Every request goes to a log."""
    moves = 0
    with open("qtp.log", "a", buffering=1) as log:
        for line in sys.stdin:
            log.write(line)
            answer = "Walker" if line.startswith("name") else ""
            if line.startswith("clear_board"):
                moves = 0
            elif line.startswith("genmove"):
                row = 1 + moves if "white" in line else 9 - moves
                answer = f"E{row}" if moves else "A2 horizontal"
                moves += 1
            print(f"= {answer}\n")


if sys.argv[1] == "qtp":
    speak_qtp()
for request in sys.stdin:
    if request.startswith("hello"):
        print("hellook")
    elif request.startswith("isready"):
        print("readyok")
    elif request.startswith("go"):
        misbehave(sys.argv[1])
