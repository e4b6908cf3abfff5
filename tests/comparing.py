"""Compare two tables row by row, whatever their order."""

import math

TOLERANCE = 1e-6


def differences(expected, actual, tolerance=TOLERANCE):
    """How one DuckDB relation differs from another: floats by over `tolerance`, others at all."""
    expected_types, actual_types = (
        list(zip(each.columns, map(str, each.types), strict=True)) for each in (expected, actual)
    )
    if expected_types != actual_types:
        return [f"columns: {sorted(set(expected_types) ^ set(actual_types)) or 'in another order'}"]
    order = ", ".join(
        [f'"{name}"' for name, kind in expected_types if kind != "DOUBLE"]
        + [f'round("{name}", 4)' for name, kind in expected_types if kind == "DOUBLE"]
    )
    expected_rows, actual_rows = (each.order(order).fetchall() for each in (expected, actual))
    if len(expected_rows) != len(actual_rows):
        return [f"{len(actual_rows)} rows, not {len(expected_rows)}"]
    return [
        f"{name} is {value!r}, not {wanted!r}, at {expected_row[:3]}"
        for expected_row, actual_row in zip(expected_rows, actual_rows, strict=True)
        for name, wanted, value in zip(expected.columns, expected_row, actual_row, strict=True)
        if not _agree(wanted, value, tolerance)
    ]


def _agree(wanted, value, tolerance):
    if isinstance(wanted, float) and isinstance(value, float):
        return math.isclose(wanted, value, rel_tol=0, abs_tol=tolerance)
    return wanted == value
