import json
from pathlib import Path

from sessions.replay.recordings import from_json, to_json

RELEASED_EXPORT = Path(__file__).parents[2] / "released" / "0.1.0" / "export.json"


def test_records_are_written_with_the_keys_that_the_release_wrote():
    content = json.loads(RELEASED_EXPORT.read_text("utf-8"))
    assert json.dumps(to_json(from_json(content))) == json.dumps(content)
