import io
import zipfile
from bisect import bisect_right

import docx
import pypdf
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from assistant.formats import read


def names(**values):
    return DictionaryObject(
        {
            NameObject(f"/{key}"): NameObject(value) if isinstance(value, str) else value
            for key, value in values.items()
        }
    )


def pdf(pages, password=None):
    """A page is a list of (height, font size, text)."""
    writer = pypdf.PdfWriter()
    font = names(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica")
    for lines in pages:
        content = DecodedStreamObject()
        shown = (f"BT /F {size} Tf 72 {height} Td ({text}) Tj ET\n" for height, size, text in lines)
        content.set_data("".join(shown).encode())
        page = writer.add_blank_page(595, 842)
        page[NameObject("/Resources")] = names(Font=names(F=font))
        page.replace_contents(content)
    writer.add_metadata({"/Title": "Microsoft Word - draft3.docx", "/CreationDate": "D:20260304"})
    if password is not None:
        writer.encrypt(password, "owner")
    return saved(writer.write)


def saved(save):
    file = io.BytesIO()
    save(file)
    return file.getvalue()


def page(number, *lines):
    """A line is its text, or its font size and its text."""
    sized = [line if isinstance(line, tuple) else (11, line) for line in lines]
    body = [(740 - 14 * row, size, text) for row, (size, text) in enumerate(sized)]
    return [(800, 11, "Harbour Authority annual review"), *body, (40, 11, f"Review | {number}")]


def page_of(article, words):
    return bisect_right(article.page_starts, article.text.index(words))


@pytest.fixture(scope="module")
def review():
    pages = [
        page(1, (20, "The state of the port"), "Contents", "Traffic ........ 2", "References 3"),
        page(
            2,
            "Traffic",
            "Traffic through the port rose last year, as the regional govern-",
            "ment had hoped, and the owners of the ferries signed a long-",
            "term lease.",
            "The harbour master said that the dredging of the channel would",
            (8, "1 See the minutes of the meeting."),
        ),
        page(3, "end in May.", "References", "Ames, J. Ports and their uses. Leeds, 2019."),
        page(4, "Roy, P. Dredging. Hull, 2021.", "Appendix A", "The quay is 400 metres long."),
    ]
    (article,) = read("/reports/review.pdf", pdf(pages))
    return article


def test_a_pdf_keeps_only_its_main_matter_with_words_mended(review):
    assert review.text.split("\n\n") == [
        "Traffic",
        "Traffic through the port rose last year, as the regional government had hoped, "
        "and the owners of the ferries signed a long-term lease.",
        "The harbour master said that the dredging of the channel would end in May.",
        "Appendix A",
        "The quay is 400 metres long.",
    ]


def test_a_pdf_is_cited_by_file_and_page_and_stays_undated(review):
    assert (review.title, review.outlet, review.date) == (
        "The state of the port",
        "review.pdf",
        None,
    )
    places = ("Traffic", "The harbour", "end in May", "Appendix", "The quay")
    assert [page_of(review, words) for words in places] == [2, 2, 3, 4, 4]


def test_sentences_that_differ_by_a_figure_are_not_running_heads():
    sentences = [f"The toll on the bridge rose to {number} euros." for number in (1, 2, 3)]
    (article,) = read("a.pdf", pdf([[(700, 11, sentence)] for sentence in sentences]))
    assert all(sentence in article.text for sentence in sentences)


def test_a_scan_and_a_locked_pdf_say_what_to_do():
    pages = [[(700, 11, "The mill reopened.")]]
    assert "OCR" in next(read("a.pdf", pdf([[]]))).reason
    assert "password" in next(read("a.pdf", pdf(pages, "secret"))).reason
    assert next(read("a.pdf", pdf(pages, ""))).text == "The mill reopened."


def test_a_word_document():
    document = docx.Document()
    document.add_heading("The state of the port", 0)
    document.sections[0].header.paragraphs[0].text = "Confidential"
    document.add_heading("Contents")
    document.add_paragraph("Traffic\t2")
    document.add_page_break()
    tracked = (
        f'<w:p {nsdecls("w")}><w:r><w:t xml:space="preserve">Traffic did </w:t></w:r>'
        '<w:ins><w:r><w:t xml:space="preserve">not </w:t></w:r></w:ins>'
        "<w:del><w:r><w:delText>indeed </w:delText></w:r></w:del><w:r><w:t>rise.</w:t></w:r></w:p>"
    )
    document.add_paragraph("Crews at work.", "Caption")._p.addprevious(parse_xml(tracked))
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("Ships", "40"), strict=True):
        cell.text = text
    document.add_heading("References")
    document.add_paragraph("Ames, J. Ports and their uses.")
    (article,) = read("/reports/port.docx", saved(document.save))
    assert article.text == "Traffic did not rise.\n\nShips | 40"
    assert (article.title, article.date) == ("The state of the port", None)
    assert page_of(article, "Traffic") == 2


def test_a_word_document_that_unpacks_too_far_is_refused(monkeypatch):
    monkeypatch.setattr("assistant.formats.detection.MAX_UNZIPPED_BYTES", 1_000_000)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 1_000_001)
    assert "limit of 1 MB" in next(read("a.docx", file.getvalue())).reason


def word(*runs):
    """A run is its text and its properties."""
    document = docx.Document()
    document.styles.add_style("Gone", 2).font.hidden = True
    xml = "".join(
        f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'
        for text, properties in runs
    )
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{xml}</w:p>"))
    return next(read("a.docx", saved(document.save))).text


@pytest.mark.parametrize(
    ("properties", "text"),
    [
        ('<w:vanish w:val="0"/>', "It cost 106 euros."),
        ('<w:vanish w:val="false"/><w:strike w:val="off"/>', "It cost 106 euros."),
        ('<w:rStyle w:val="Gone"/><w:vanish w:val="0"/>', "It cost 106 euros."),
        ("<w:vanish/>", "It cost 10 euros."),
        ('<w:rStyle w:val="Gone"/>', "It cost 10 euros."),
        ('<w:strike w:val="1"/>', "It cost 10 euros."),
        ("<w:dstrike/>", "It cost 10 euros."),
        ('<w:vertAlign w:val="superscript"/>', "It cost 10⁶ euros."),
    ],
)
def test_word_text_is_read_as_it_shows(properties, text):
    assert word(("It cost 10", ""), ("6", properties), (" euros.", "")) == text


def test_a_pdf_encrypted_with_aes_and_no_password():
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf([[(700, 11, "The mill reopened.")]])))
    writer.encrypt("", "owner", algorithm="AES-256")
    assert next(read("a.pdf", saved(writer.write))).text == "The mill reopened."


def drawn(glyphs):
    """A PDF of one line, whose glyphs are drawn from left to right."""
    writer = pypdf.PdfWriter()
    codes, content = DecodedStreamObject(), DecodedStreamObject()
    pairs = "".join(f"<{n:02x}> <{ord(glyph):04x}>\n" for n, glyph in enumerate(glyphs, 33))
    codes.set_data(f"begincmap\n{len(glyphs)} beginbfchar\n{pairs}endbfchar\nendcmap".encode())
    content.set_data(
        f"BT /F 11 Tf 72 700 Td <{bytes(range(33, 33 + len(glyphs))).hex()}> Tj ET".encode()
    )
    page = writer.add_blank_page(595, 842)
    font = names(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", ToUnicode=codes)
    page[NameObject("/Resources")] = names(Font=names(F=font))
    page.replace_contents(content)
    return saved(writer.write)


@pytest.mark.parametrize(
    "parts",
    [
        ["بعد إصابة ", "14", " شخصا في الحريق."],
        ["بعد إصابة ", "١٤", " شخصا و", "۲۱۲", " راكبا."],
        ["המעבורת של ", "Nordby Line", " איחרה ב-", "2.5", " שעות ביום שני."],
        ["", "1,200", " נוסעים (רובם ילדים) חולצו בשעה ", "14:05", "."],
    ],
)
def test_right_to_left_lines_are_in_reading_order(parts):
    """Every second part runs from left to right."""
    glyphs = "".join(part if n % 2 else part[::-1] for n, part in reversed(list(enumerate(parts))))
    assert next(read("a.pdf", drawn(glyphs))).text == "".join(parts)


def test_the_shapes_of_arabic_letters_become_the_letters():
    assert next(read("a.pdf", drawn("ﺣﺮﻳﻖ ﻻ"[::-1]))).text == "حريق لا"


def test_a_first_heading_like_the_others_still_heads_its_section():
    document = docx.Document()
    for heading in ("Summary", "Costs"):
        document.add_heading(heading)
        document.add_paragraph(f"The {heading.lower()} came late.")
    (article,) = read("a.docx", saved(document.save))
    assert article.text.startswith("Summary\n\n")
