"""Says in a line what is wrong with a body or with the settings."""

from pydantic import ValidationError

MAX_FAULTS = 5


def explain(error: ValidationError) -> str:
    faults = []
    for fault in error.errors(include_url=False, include_input=False)[:MAX_FAULTS]:
        where = ".".join(map(str, fault["loc"]))[:200]
        what = "unknown key" if fault["type"] == "extra_forbidden" else fault["msg"]
        faults.append(f"{where}: {what}" if where else what)
    return "; ".join(faults)
