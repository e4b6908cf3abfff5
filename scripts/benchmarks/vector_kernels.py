"""Time the loops that use `models_ml.simd` beside the same loops in plain Numba.

python scripts/benchmarks/vector_kernels.py

The inputs are random, and of the sizes that a batch of reviews has. Both must give one result.
"""

import time
import timeit
from collections.abc import Callable
from functools import partial

import numpy as np
from numba import njit

from models_ml.simd import WINDOW, lesser, load, prefetch_ahead, printable_run, store

LANES, MINIMA = 16, 64
TERMS, CELLS, ROW_LENGTH = 250_000, 4_000_000, 200
BLANK = ord(" ")
compiled = njit(error_model="numpy", _nrt=False)  # type: ignore[call-overload]


@compiled
def weigh(terms: np.ndarray, weights: np.ndarray, scores: np.ndarray) -> None:
    for row in range(len(scores)):
        score = load(scores, row, LANES)
        for cell in range(row * ROW_LENGTH, (row + 1) * ROW_LENGTH):
            prefetch_ahead(weights, terms, cell)
            score = score + load(weights, terms[cell], LANES) * np.float32(0.5)
        store(scores, row, score)


@compiled
def weigh_plainly(terms: np.ndarray, weights: np.ndarray, scores: np.ndarray) -> None:
    for row in range(len(scores)):
        for term in terms[row * ROW_LENGTH : (row + 1) * ROW_LENGTH]:
            for lane in range(LANES):
                scores[row, lane] += weights[term, lane] * np.float32(0.5)


@compiled
def min_hash(keys: np.ndarray, multipliers: np.ndarray, minima: np.ndarray) -> None:
    factors, lowest = load(multipliers, 0, MINIMA), load(minima, 0, MINIMA)
    for key in keys:
        lowest = lesser(lowest, factors * key)
    store(minima, 0, lowest)


@compiled
def min_hash_plainly(keys: np.ndarray, multipliers: np.ndarray, minima: np.ndarray) -> None:
    for key in keys:
        for at in range(len(minima)):
            minima[at] = min(minima[at], np.uint32(multipliers[at] * key))


@compiled
def find_spaces(text: np.ndarray, spaces: np.ndarray) -> None:
    at = count = 0
    while at < len(text) - WINDOW:
        at += printable_run(text, at)
        if text[at] == BLANK:
            spaces[count] = at
            at, count = at + 1, count + 1


@compiled
def find_spaces_plainly(text: np.ndarray, spaces: np.ndarray) -> None:
    at = count = 0
    while at < len(text) - WINDOW:
        while text[np.uint64(at)] > BLANK:
            at += 1
        spaces[count] = at
        at, count = at + 1, count + 1


def compare(name: str, loops: list[Callable[..., None]], *arguments: np.ndarray) -> None:
    """The last argument receives the result."""
    *inputs, start = arguments
    results, seconds = [start.copy() for _ in loops], []
    for loop, result in zip(loops, results, strict=True):
        loop(*inputs, result)
        timer = timeit.Timer(partial(loop, *inputs, start.copy()), timer=time.process_time)
        seconds.append(min(timer.repeat(repeat=15, number=1)))
    assert np.array_equal(results[0], results[1]), name
    print(f"{name:<28}{1000 * seconds[0]:7.1f} ms{seconds[1] / seconds[0]:6.1f} times as fast")


def main() -> None:
    random = np.random.default_rng(0)
    # Terms are used about as Zipf's law has it.
    terms = (TERMS ** random.random(CELLS) - 1).astype(np.uint32)
    weights = random.random((TERMS, LANES), np.float32)
    scores = np.zeros((CELLS // ROW_LENGTH, LANES), np.float32)
    compare("Sum terms' weights", [weigh, weigh_plainly], terms, weights, scores)

    keys, multipliers = (random.integers(2**32, size=n, dtype=np.uint32) for n in (CELLS, MINIMA))
    minima = np.full(MINIMA, 2**32 - 1, np.uint32)
    compare("MinHash", [min_hash, min_hash_plainly], keys, multipliers, minima)

    words = " ".join("x" * length for length in random.integers(1, 10, CELLS))
    text = np.frombuffer(f"{words}{' ' * WINDOW}".encode(), np.uint8)
    compare("Find spaces", [find_spaces, find_spaces_plainly], text, np.zeros(CELLS + 1, np.int64))


if __name__ == "__main__":
    main()
