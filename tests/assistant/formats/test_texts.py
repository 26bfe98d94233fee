import pytest

from assistant.formats import read


def one(name, text):
    (article,) = read(name, text.encode())
    return article


def test_a_headline_and_a_date_above_the_text():
    body = "4 March 2026\n\nThe council voted to close\nthe bridge until May."
    article = one("a.txt", f"Bridge closes\n\n{body}\n")
    assert (article.title, article.date, article.text) == ("Bridge closes", "2026-03-04", body)


@pytest.mark.parametrize(
    "text",
    [
        "The ferry strike ended on Friday.",
        "“We will appeal.”\n\nThe judge left on 4 March 2026.",
        "[Reuters] x <script> [/",
        "01/02/2024.\n\nThe mill reopened.",
    ],
)
def test_other_text_is_kept_whole_untitled_and_undated(text):
    article = one("a.txt", text)
    assert (article.title, article.date, article.text) == ("", None, text)


def test_markdown_gives_its_words_without_its_marks():
    article = one(
        "a.md",
        "#\xa0Bridge closes\n\nThe **council** [voted](https://post.example) to close\nit until "
        "~~April~~ May.[^1]\n\n![Crews at work](a.png)\n\n```\nmake all\n```\n\n- One.\n- Two.\n\n"
        "[^1]: A note.\n",
    )
    assert article.title == "Bridge closes"
    assert article.text == "The council voted to close it until May.\n\nOne.\n\nTwo."


@pytest.mark.parametrize(
    "matter",
    [
        '---\ntitle: "Bridge: closed"\ndate: 2026-03-04\ntags:\n  - roads\n---',
        "---\ntitle: Bridge: closed\ndate: 4 March 2026\n---",
        '+++\ntitle = "Bridge: closed"\ndate = 2026-03-04\n+++',
    ],
)
def test_front_matter(matter):
    article = one("a.md", f"{matter}\nIt closed.\n")
    assert (article.title, article.date) == ("Bridge: closed", "2026-03-04")
    assert article.text == "It closed."


@pytest.mark.parametrize(
    ("sgml", "outlet", "date"),
    [
        (
            "<DOC>\n<DOCNO> NYT19980612.0001 </DOCNO>\n<DATE_TIME> 1998-06-12 22:16 </DATE_TIME>\n"
            "<BODY><SLUG> BC-MILL </SLUG><HEADLINE>\nMill\nreopens</HEADLINE> By A. ROY\n<TEXT>\n"
            "<P>\nAmes &AMP; Roy opened.\n</P>\n<P>\nWork began.\n</P>\n</TEXT></BODY></DOC>",
            "New York Times",
            "1998-06-12T22:16:00",
        ),
        (
            '<DOC id="AFP_ENG_20050119.0001" type="story"><HEADLINE>Mill reopens</HEADLINE><TEXT>'
            "<P>Ames &amp; Roy opened.</P><P>Work began.</P></TEXT></DOC>",
            "AFP",
            "2005-01-19",
        ),
        (
            '<!DOCTYPE lewis SYSTEM "lewis.dtd">\n<REUTERS OLDID="1" NEWID="2">\n<DATE> 9-OCT-1987 '
            "15:37:46.03</DATE><TEXT>&#2;\n<TITLE>Mill reopens</TITLE><DATELINE> LEEDS, Oct 9 - "
            "</DATELINE><BODY>Ames & Roy opened.\n    Work began.\n&#3;</BODY></TEXT></REUTERS>",
            "Reuters",
            "1987-10-09T15:37:46",
        ),
        (
            "<DOC>\n<DOCID> reute960109.0001 </DOCID>\n<HEADER> reute 01-09 0057 </HEADER>\n"
            "<TEXT>\n<p>\nMill reopens\n<p>\nAmes & Roy opened.\n<p>\nWork began.\n</TEXT>\n</DOC>",
            "Reuters",
            "1996-01-09",
        ),
        (
            "<DOCID> reute960109.0001 </DOCID>\n...\n<HEADER> reute 01-09 0057 </HEADER>\n...\n\n"
            "Mill reopens\n\nAmes & Roy opened.\n\nWork began.\n",
            "Reuters",
            "1996-01-09",
        ),
    ],
    ids=["AQUAINT", "AQUAINT-2", "Reuters-21578", "NANTC", "NANTC excerpt"],
)
def test_newswire(sgml, outlet, date):
    first, second = read("wire.0001", f"{sgml}\n{sgml}".encode())
    assert first == second
    assert (first.title, first.outlet, first.date) == ("Mill reopens", outlet, date)
    assert first.text == "Ames & Roy opened.\n\nWork began."


def test_a_flash_is_only_a_headline():
    flash = '<REUTERS><TEXT TYPE="BRIEF">***<TITLE>MILL SHUTS</TITLE>Blah blah.</TEXT></REUTERS>'
    article = one("a.sgm", flash)
    assert (article.text, article.headline_only) == ("MILL SHUTS", True)


def test_every_sample_story_has_a_date_and_an_address_of_its_own(shared):
    paths = sorted((shared / "data/files/newswire").iterdir())
    articles = [entry for path in paths for entry in read(str(path), path.read_bytes())]
    assert len(articles) == 752
    assert all(article.date for article in articles)
    assert len({article.address or article.url for article in articles}) == 752


def test_a_story_copied_from_a_terminal_loses_its_colours():
    text = "The mill shut on Friday. " * 10 + "It was sold."
    assert one("a.sgm", f"<DOC><TEXT>\x1b[32m{text}\x1b[0m</TEXT></DOC>").text == text
