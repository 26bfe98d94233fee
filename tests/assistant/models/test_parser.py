import json
import os
import shutil
import subprocess
import sys

import pytest

from assistant.errors import ModelError
from assistant.models.parser import MAX_TOKENS, SHIPPED, Parser
from assistant.models.trees import NO_HEAD

SENTENCES = [
    "The council closed the bridge on Friday.",
    "Crews from three towns searched the river, which had risen overnight, but found nothing.",
    "The owner said that she would reopen the mill in the spring.",
]


@pytest.fixture(scope="module")
def dutch_folder(tmp_path_factory):
    """The shipped model, passed off as a downloaded one for Dutch."""
    folder = tmp_path_factory.mktemp("stanza")
    shutil.copytree(SHIPPED / "en", folder / "nl")
    index = json.loads((SHIPPED / "resources.json").read_text())
    (folder / "resources.json").write_text(json.dumps({"nl": index["en"]}))
    return folder


def test_words_have_heads_relations_and_offsets(models):
    [tree] = models.parser.parse(SENTENCES[:1])
    [subject] = tree.children(tree.root, "nsubj")
    assert tree.root.form == "closed"
    assert [tree.text[word.start : word.end] for word in tree.phrase(subject)] == ["The", "council"]


@pytest.mark.parametrize(
    "text", [*SENTENCES, "!", "of of , , the ) said ( said", "x " * MAX_TOKENS]
)
def test_every_parse_is_one_tree(models, text):
    [tree] = models.parser.parse([text])
    assert [word.head for word in tree.words].count(NO_HEAD) == 1
    assert tuple(tree.phrase(tree.root)) == tree.words


def test_the_quick_call_agrees_with_stanzas_own_pipeline(models):
    import stanza

    pipeline = stanza.Pipeline(
        dir=str(SHIPPED),
        tokenize_pretokenized=True,
        depparse_pretagged=True,
        download_method=None,
        use_gpu=False,
    )
    for name in ("pos", "depparse"):
        pipeline.processors[name].trainer.model.float()
    for tree in models.parser.parse(SENTENCES):
        tokens = [tree.text[word.start : word.end] for word in tree.words]
        theirs = pipeline([tokens]).sentences[0].words
        assert [(word.xpos, word.head + 1, word.relation) for word in tree.words] == [
            (word.xpos, word.head, word.deprel) for word in theirs
        ]


def test_a_named_folder_parses_its_language_whatever_came_before(models, dutch_folder):
    parser = Parser({"nl": str(dutch_folder)})
    backwards = parser.parse(SENTENCES[::-1], "nl")[::-1]
    assert [tree.words for tree in backwards] == [t.words for t in models.parser.parse(SENTENCES)]
    assert parser.version != models.parser.version


def test_a_named_package_loads_from_stanzas_folder_and_skips_torchs_compiler(dutch_folder):
    script = (
        "import sys; from assistant.models.parser import Parser\n"
        "parser = Parser({'nl': 'tidings'}); parser.version; print('torch' in sys.modules)\n"
        "print(parser.parse(['It rained.'], 'nl')[0].root.form, 'torch._dynamo' in sys.modules)"
    )
    environment = os.environ | {"STANZA_RESOURCES_DIR": str(dutch_folder)}
    run = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True
    )
    assert (run.stdout.split(), run.stderr) == (["False", "rained", "False"], "")


def test_a_model_that_cannot_be_loaded_is_named(tmp_path):
    with pytest.raises(ModelError, match=f'{tmp_path.name}" for the language "de"'):
        Parser({"de": str(tmp_path)}).parse(["Es regnet."], "de")


@pytest.mark.parametrize(("language", "cause"), [("de", "no such language"), ("nl", "tidings.pt")])
def test_what_a_folder_lacks_is_named(dutch_folder, tmp_path, language, cause):
    shutil.copy(dutch_folder / "resources.json", tmp_path)
    with pytest.raises(ModelError, match=cause):
        Parser({language: str(tmp_path)}).parse(["Het regent."], language)


def test_there_is_no_parse_without_a_model_or_past_the_limits(models):
    assert models.parser.parse(["Es regnet."], "de") == [None]
    assert models.parser.parse(["", " ", "x " * (MAX_TOKENS + 1), "x" * 100_000]) == [None] * 4


@pytest.mark.parametrize(
    ("text", "is_clause"),
    [
        ("The port reopened at dawn.", True),
        ("The port is safe.", True),
        ("The mayor is to resign.", True),
        ('"We will appeal," said the owner.', True),
        ("Crews at work on the bridge.", False),
        ("Workers leaving the plant on Friday.", False),
        ("The bridge that the council closed.", False),
    ],
)
def test_clauses_are_told_from_fragments(models, text, is_clause):
    assert models.parser.parse([text])[0].is_clause == is_clause
