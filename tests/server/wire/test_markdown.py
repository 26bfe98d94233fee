from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from server.wire.answers import Answer, Sentence, Source
from server.wire.markdown import escape, markdown

PIECES = [*"\\`*_[]()<>|~$#&;!-+=. \n1a", "amp", "2024", "script", "http://a.example"]


@example("2024. A year")
@example("1)")
@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join).filter(str.strip))
def test_text_stays_text(text):
    opening, inline, _ = MarkdownIt().enable(["strikethrough", "table"]).parse(escape(text))
    assert opening.type == "paragraph_open"
    assert [(t.type, t.content) for t in inline.children] == [("text", " ".join(text.split()))]


def test_only_web_addresses_become_links():
    sources = [
        Source(article=url, title="[x]", outlet="", url=url, date=None, start=0, end=1)
        for url in ("https://a.example/a b)", "javascript:alert(1)")
    ]
    sentence = Sentence(text="Up.\x1b", original="", purpose="new", sources=sources)
    shown = markdown(Answer(status="answered", text="", hidden=0, sentences=[sentence]))

    assert shown.splitlines()[0] == r"- Up. [\[1\]](https://a.example/a%20b%29) \[2\]"
    assert "javascript" not in shown


def test_each_sentence_of_a_report_is_cited_to_its_own_page():
    report = Source(article="a", title="Report", outlet="", url="", date=None, start=0, end=1)
    sentences = [
        Sentence(text="Up.", original="", purpose="new", sources=[source])
        for source in (report.model_copy(update={"page": page}) for page in (3, 7))
    ]
    shown = markdown(Answer(status="answered", text="", hidden=0, sentences=sentences))

    assert shown.startswith("- Up. \\[1\\]\n- Up. \\[2\\]\n")
    assert shown.endswith("1. Report, p. 3\n2. Report, p. 7")


def test_an_empty_summary_says_why():
    assert markdown(Answer(status="nothing_new", text="", hidden=1, sentences=[])) == "Nothing new."
