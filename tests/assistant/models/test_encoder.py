import shutil

import pytest

from assistant.errors import ModelError
from assistant.models.encoder import NETWORK_FILE, TOKENIZER_FILE, Encoder, locate


@pytest.mark.parametrize("damaged", [TOKENIZER_FILE, NETWORK_FILE])
def test_a_damaged_file_is_named(tmp_path, damaged):
    (tmp_path / NETWORK_FILE).parent.mkdir()
    shutil.copyfile(locate(TOKENIZER_FILE, None), tmp_path / TOKENIZER_FILE)
    (tmp_path / damaged).write_text("version https://git-lfs.example/spec/v1")
    with pytest.raises(ModelError, match=f"{damaged} is damaged"):
        Encoder(tmp_path).encode(["news"])
