"""Least squares by Levenberg and Marquardt's method, for a handful of weights."""

from math import exp


def least_squares(errors, start, rounds=8):
    """Return the positive weights, near those at the start, that leave the least squared error."""
    weights, damping = list(start), 0.01
    now = errors(weights)
    for _ in range(rounds):
        slopes = []
        for index in range(len(weights)):
            nudged = errors([w * exp(1e-4) if i == index else w for i, w in enumerate(weights)])
            slopes.append([(b - a) / 1e-4 for a, b in zip(now, nudged, strict=True)])
        rows = [[_dot(one, other) for other in (*slopes, now)] for one in slopes]
        while damping < 1e3:
            step = _solved(rows, damping)
            tried = [w * exp(-max(-1, min(1, by))) for w, by in zip(weights, step, strict=True)]
            if _dot(after := errors(tried), after) < _dot(now, now):
                weights, now, damping = tried, after, damping / 5
                break
            damping *= 5
    return weights


def _dot(one, other):
    return sum(a * b for a, b in zip(one, other, strict=True))


def _solved(rows, damping):
    rows = [[*row[:n], row[n] * (1 + damping), *row[n + 1 :]] for n, row in enumerate(rows)]
    for n, pivot in enumerate(rows):
        pivot[:] = [value / pivot[n] for value in pivot]
        for row in rows[:n] + rows[n + 1 :]:
            row[:] = [a - row[n] * b for a, b in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]
