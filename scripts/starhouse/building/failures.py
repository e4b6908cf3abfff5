"""Turn dbt's account of a failure into its cause and the fix."""

import re
from typing import Any

from starhouse.terminal import printable

FIXES = {
    "No space left on device": "The disk is full. Free some space, or put the warehouse on "
    "another disk with --warehouse.",
    "Out of Memory Error": "The build ran out of memory. Allow it more with --memory.",
    "OutOfMemoryError": "Spark ran out of memory. Allow its driver more with --memory, or a "
    "cluster's executors more with spark.executor.memory.",
}
# What dbt and DuckDB put around a message: the kind of error, the macro stack, the query.
FRAME = re.compile(
    r"(Credentials in .*: )?(Compilation|Runtime|Database) Error.*"
    r"|> (in|called by) .*|LINE \d+:.*|\^+"
)
BAD_INPUT = "Invalid Input Error"
REFUSAL = "starhouse.errors.StarhouseError: "  # as it ends a Python model's traceback
MOST_LINES = 12


def explain(outcome: Any) -> str:
    if outcome.exception is not None:
        return shorten(str(outcome.exception))
    failed = next(result for result in outcome.result if result.status in ("error", "fail"))
    if failed.status == "fail":
        return (
            f"The test {failed.node.name} failed on {failed.failures:,} rows, so the warehouse is "
            "unchanged. To look into it, run `dbt build` in a folder from `starhouse init`."
        )
    message = str(failed.message)
    cause = shorten(message)
    is_deliberate = any(kind in message for kind in ("Compilation Error", BAD_INPUT, REFUSAL))
    if is_deliberate or cause in FIXES.values():
        return cause
    return f"{failed.node.name} failed: {cause}\nAdd --verbose for dbt's full account."


def shorten(message: str) -> str:
    for symptom, fix in FIXES.items():
        if symptom in message:
            return fix
    if REFUSAL in message:
        return "\n".join(map(printable, message.partition(REFUSAL)[2].rstrip().split("\n  ")))
    lines = [printable(line).strip() for line in message.splitlines()]
    lines = [line for line in lines if line and not FRAME.fullmatch(line)]
    lines = [line.removeprefix(f"{BAD_INPUT}: ") for line in lines]
    if "Traceback (most recent call last):" in lines:
        return lines[-1]
    if "Malformed JSON" in message:
        return f"{lines[0]} The file is cut off or damaged: export it again."
    return "\n".join(lines[:MOST_LINES])
