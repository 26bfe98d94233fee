import io

import docx
import pytest

from assistant.formats import read

STORIES = [
    ("Ferry strike ends", "Harbour Post", "March 4, 2026", "It ended.\n\nBoats sail on Monday."),
    ("Bridge closes until May 1, 2026", "Ostrey Courier", "March 17, 2026", "It closed."),
]
COVER = (
    "Date and Time: Friday, 20 March 2026\nJob Number: 4471\nDocuments (2)\n1. Ferry strike ends\n"
)
LAYOUTS = {
    "Nexis": "{title}\n{outlet}\n{date} Wednesday 9:15 AM GMT\nFinal Edition\n"
    "Copyright 2026 {outlet}\n"
    "Section: NEWS; Pg. 4\nLength: 11 words\nBody\n{text}\nGraphic\nCrews at work.\n"
    "Classification\nLanguage: ENGLISH\nLoad-Date: March 18, 2026\nEnd of Document\n",
    "LexisNexis": "1 of 2 DOCUMENTS\n{outlet}\n{date} Wednesday\nFinal Edition\n{title}\n"
    "BYLINE: Jo Ames\nLENGTH: 11 words\n{text}\nLOAD-DATE: March 18, 2026\nCopyright 2026\n",
    "Factiva": "News\n{title}\nBy Jo Ames\n11 words\n{date}\n09:15\n{outlet}\nHARPOS\nEnglish\n"
    "(c) 2026 {outlet}\n{text}\nDocument HARPOS0020260304em3400001\n",
}


def as_word(lines):
    document, file = docx.Document(), io.BytesIO()
    for line in lines:
        document.add_paragraph(line.replace(": ", ":\xa0"))
    document.save(file)
    return file.getvalue()


def export(layout, stories=STORIES):
    names = ("title", "outlet", "date", "text")
    documents = (LAYOUTS[layout].format(**dict(zip(names, s, strict=True))) for s in stories)
    return (COVER * (layout != "Factiva") + "".join(documents)).splitlines()


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "save",
    [
        as_word,
        lambda lines: "\n".join(lines).encode(),
        lambda lines: "\r\n\r\n   ".join(lines).encode(),
    ],
    ids=["Word", "text", "spaced text"],
)
def test_each_document_is_an_article(layout, save):
    articles = list(read("/export", save(export(layout))))
    assert [(a.title, a.outlet, a.text) for a in articles] == [(t, o, x) for t, o, _, x in STORIES]
    assert [article.date for article in articles] == ["2026-03-04", "2026-03-17"]
    assert len({article.address for article in articles}) == 2


def test_a_document_that_cannot_be_read_is_named():
    broken, whole = read("a.docx", as_word(export("Nexis", [("A", "B", "C", "D."), STORIES[1]])))
    assert (broken.where, whole.text) == ("document 1", "It closed.")
