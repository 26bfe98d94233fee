"""Who "he" or "she" is, in a question that follows an answer."""

import re
from collections.abc import Sequence

from assistant.articles import Document
from assistant.lang.en.names import PERSON_NAME
from assistant.lang.en.speech import SAYING
from assistant.lang.words import terms

PRONOUNS = (r"\b(?:she|her|hers)\b", r"\b(?:he|him|his)\b")


def with_name(question: str, answers: str, documents: Sequence[Document], asked: str) -> str:
    """The question, with the likeliest person of the latest answer to name one as its pronoun.

    Someone whom the user `asked` about comes before those whom the answer merely names.
    """
    pronoun = next((p for p in PRONOUNS if re.search(p, question, re.IGNORECASE)), None)
    if not pronoun:
        return question
    texts = [" ".join(sentence.text for sentence in document.sentences) for document in documents]
    text = "\n".join(texts)
    named = set(terms(asked))
    for answer in answers.splitlines():
        scores = {name: _fit(name, pronoun, text) for name in PERSON_NAME.findall(answer)}
        people = [name for name in scores if scores[name] > 0]
        if people:
            best = max(people, key=lambda name: (bool(named & set(terms(name))), scores[name]))
            return re.sub(pronoun, best, question, count=1, flags=re.IGNORECASE)
    return question


def _fit(name: str, pronoun: str, text: str) -> float:
    """People speak, are not "in" or "the", and are followed by their own pronoun."""
    surname = re.escape(name.split()[-1])
    speaks = len(re.findall(rf"\b{surname},? (?:{SAYING}|who)\b|\bsaid {re.escape(name)}", text))
    is_thing = len(re.findall(rf"\b(?:in|at|[Tt]he) (?:{re.escape(name)}|{surname})\b", text))
    # In the same sentence, or at the start of the next.
    after = re.findall(rf"\b{surname}\b[^.\n]{{0,150}}?(?:\. )?((?i:{'|'.join(PRONOUNS)}))", text)
    agreeing = sum(1 if re.fullmatch(pronoun, word, re.IGNORECASE) else -1 for word in after)
    return speaks / 2 + agreeing - 2 * is_thing
