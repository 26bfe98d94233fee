"""sumy, run as its own command runs it."""

import os
from functools import cache
from pathlib import Path

from assistant.lang.en.abbreviations import ENGLISH_ABBREVIATIONS

NLTK_DATA = Path(".bench/nltk_data").resolve()


@cache
def provide_punkt() -> None:
    """sumy wants NLTK's downloaded sentence tables; ours of abbreviations serves offline."""
    import nltk

    folder = NLTK_DATA / "tokenizers" / "punkt_tab" / "english"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "abbrev_types.txt").write_text("\n".join([*sorted(ENGLISH_ABBREVIATIONS), "u.s"]))
    for name in ("collocations.tab", "sent_starters.txt", "ortho_context.tab"):
        (folder / name).touch()
    os.environ["NLTK_DATA"] = str(NLTK_DATA)
    nltk.data.path.append(str(NLTK_DATA))


@cache
def _prepared(method: str) -> tuple:
    from sumy.__main__ import AVAILABLE_METHODS, build_summarizer
    from sumy.nlp.stemmers import Stemmer
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.utils import get_stop_words

    provide_punkt()
    kind, stop_words = AVAILABLE_METHODS[method], get_stop_words("english")
    return build_summarizer(kind, stop_words, Stemmer("english"), None), Tokenizer("english")


def sumy_summary(method: str, texts: list[str], words: int) -> str:
    """As many sentences as usually fill `words`."""
    from sumy.parsers.plaintext import PlaintextParser

    summarizer, tokenizer = _prepared(method)
    document = PlaintextParser.from_string("\n\n".join(texts), tokenizer).document
    return " ".join(map(str, summarizer(document, round(words / 22))))
