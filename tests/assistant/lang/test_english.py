import subprocess
import sys

import pytest

from assistant.lang.en.questions import expected_of_answer
from assistant.lang.en.speech import lacks_speaker
from assistant.lang.quotes import read_quotes


@pytest.mark.parametrize(
    ("question", "text", "answers"),
    [
        ("when?", "It opens in Sept. at the latest.", True),
        ("when?", "She works in marketing.", False),
        ("how many?", "Sixteen were hurt.", True),
        ("how many?", "The canteen was shut.", False),
        ("what did they say?", "The owner admitted that it leaked.", True),
        ("what did they say?", "The state paid the claims.", False),
    ],
)
def test_an_answer_holds_what_its_kind_of_question_expects(question, text, answers):
    [expected] = expected_of_answer(question)
    assert bool(expected.search(text)) == answers


@pytest.mark.parametrize(("verb", "lacks"), [("said", False), ("admitted", False), ("left", True)])
def test_a_quotation_needs_somebody_to_say_it(verb, lacks):
    text = f'"We knew about the leak for many months," Ames {verb}.'
    assert lacks_speaker(text, read_quotes(text)) == lacks


def test_word_lists_and_english_prose_load_no_model():
    script = (
        "import sys, assistant.lang.en.calendar, assistant.lang.en.names, assistant.lang.words\n"
        "from assistant.lang.languages import detect\n"
        "print(detect('The bridge is to be shut.'), {'numpy', 'nltk'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "en set()\n"
