"""Words that a PDF strikes out."""

import io

import pypdf
import pytest
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    NameObject,
)

from assistant.formats import read

APART = [(72, "The fire hurt "), (141, "forty"), (165, " nine people.")]
TOGETHER = [(72, "The fire hurt forty nine people.")]


def named(**values):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})


def pdf(runs, drawing="", is_annotated=False):
    writer, content, file = pypdf.PdfWriter(), DecodedStreamObject(), io.BytesIO()
    shown = (f"BT /F 12 Tf {left} 700 Td ({text}) Tj ET" for left, text in runs)
    content.set_data(" ".join([*shown, drawing]).encode())
    page = writer.add_blank_page(595, 842)
    font = named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    page[NameObject("/Resources")] = named(Font=named(F=font))
    page.replace_contents(content)
    if is_annotated:
        corners = ArrayObject(map(FloatObject, (141, 711, 165, 711, 141, 697, 165, 697)))
        writer.add_annotation(0, named(Subtype=NameObject("/StrikeOut"), QuadPoints=corners))
    writer.write(file)
    return list(read("a.pdf", file.getvalue()))


@pytest.mark.parametrize("drawing", ["141 703.5 m 165 703.5 l S", "141 703 24 0.6 re f", ""])
def test_they_are_left_out(drawing):
    assert [a.text for a in pdf(APART, drawing, not drawing)] == ["The fire hurt nine people."]


@pytest.mark.parametrize(
    "drawing", ["141 698.5 m 165 698.5 l S", "20 703.5 m 560 703.5 l S", "141 697 24 14 re f"]
)
def test_an_underline_a_rule_or_a_highlight_strikes_nothing(drawing):
    assert [a.text for a in pdf(APART, drawing)] == ["The fire hurt forty nine people."]


@pytest.mark.parametrize(
    ("drawing", "text"),
    [
        ("", "The fire hurt nine people."),
        ("140.7 703.5 m 164 703.5 l S", "The fire hurt nine people."),
        ("140.7 703.5 m 167.4 703.5 l S", "The fire hurt nine people."),
        ("96 703.5 m 164 703.5 l S", "The nine people."),
        ("140.7 698.5 m 164 698.5 l S", "The fire hurt forty nine people."),
    ],
)
def test_words_in_the_middle_of_a_run_are_told_by_their_widths(drawing, text):
    assert [a.text for a in pdf(TOGETHER, drawing, not drawing)] == [text]


def test_a_strike_that_fits_no_words_is_reported():
    article, notice = pdf(TOGETHER, "150 703.5 m 180 703.5 l S")
    assert article.text == TOGETHER[0][1]
    assert str(notice).startswith("page 1: a line strikes out words")
