import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from assistant.errors import ModelError
from assistant.models.encoder import (
    NETWORK_FILE,
    PINNED_VERSION,
    REVISION,
    TOKENIZER_FILE,
    Encoder,
    locate,
)
from assistant.models.loading import Models


@pytest.fixture
def folder(tmp_path):
    (tmp_path / NETWORK_FILE).parent.mkdir()
    for name in (TOKENIZER_FILE, NETWORK_FILE):
        shutil.copyfile(locate(name, None), tmp_path / name)
    return tmp_path


@pytest.mark.parametrize("damaged", [TOKENIZER_FILE, NETWORK_FILE])
def test_a_damaged_file_is_named(folder, damaged):
    (folder / damaged).write_text("version https://git-lfs.example/spec/v1")
    with pytest.raises(ModelError, match=f"{damaged} is damaged"):
        Encoder(folder).encode(["news"])


def test_a_copy_of_the_pinned_files_has_their_version(folder, models):
    assert Encoder(folder).version == Encoder().version == PINNED_VERSION
    assert Models.load(folder).version == models.version


@pytest.mark.parametrize("changed", [TOKENIZER_FILE, NETWORK_FILE])
def test_another_encoder_is_another_version_of_the_models(folder, models, changed):
    with (folder / changed).open("ab") as file:
        file.write(b"\n")
    assert Models.load(folder).version != models.version


def test_the_hub_is_asked_for_the_pinned_revision_and_told_nothing_of_the_user(tmp_path):
    requests = []

    class Hub(BaseHTTPRequestHandler):
        def answer(self):
            requests.append((self.path, self.headers))
            self.send_error(404)

        do_GET = do_HEAD = answer  # noqa: N815

    with HTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever).start()
        environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": os.pathsep.join(sys.path),
            "HF_HOME": str(tmp_path),
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_TOKEN": "hf_of_the_user",
        }
        program = "from assistant.models.encoder import Encoder; Encoder().encode(['news'])"
        ended = subprocess.run(
            [sys.executable, "-c", program], env=environment, capture_output=True, text=True
        )
        hub.shutdown()
    assert "Could not download" in ended.stderr
    assert requests
    for path, headers in requests:
        assert f"/{REVISION}/" in path
        assert "Authorization" not in headers
        assert "torch" not in headers["User-Agent"]
