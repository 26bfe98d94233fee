"""Markup gives the same words wherever it stands."""

import json
from html import escape

import pytest

from assistant.formats import read

CARRIERS = {
    "a.html": "<html><body><article><p>{html}</p></article></body></html>",
    "a.rss": '<rss version="2.0"><channel><item><description>{escaped}</description></item>'
    "</channel></rss>",
    "a.atom": '<feed xmlns="http://www.w3.org/2005/Atom"><entry><content type="html">{escaped}'
    "</content></entry></feed>",
    "a.json": '{{"content": {quoted}}}',
    "a.md": "{html}",
    "a.eml": "From: a@post.example\nSubject: A\nContent-Type: text/html; charset=utf-8\n\n{html}",
}
SEEN = [
    ("It hurt <s>40</s> 14 <del>men</del><ins>people</ins>.", "It hurt 14 people."),
    ("It hurt <strike><b>40</b></strike> 14.", "It hurt 14."),
    (
        'It hurt <span style="color: red; text-decoration: line-through">40</span> 14.',
        "It hurt 14.",
    ),
    ('It hurt <span class="line-through">40</span> 14.', "It hurt 14."),
    ('It hurt <span style="DISPLAY:none">40</span><b hidden>4</b>14.', "It hurt 14."),
    ('It hurt <a href="/a">14<span class="sr-only"> (new tab)</span></a>.', "It hurt 14."),
    ('It hurt <span class="share-price meta" aria-hidden="true">14</span>.', "It hurt 14."),
    ("It is 10<sup>6</sup> m<sup>2</sup> by 10<sup>-3</sup>.", "It is 10⁶ m² by 10⁻³."),
    ('It is 10<span style="vertical-align: super">6</span> m.', "It is 10⁶ m."),
    ("It is 10<sup>2.5</sup> m.", "It is 10^2.5 m."),
    ("It is 4<sup>1</sup>&frasl;<sub>2</sub> or 5<small>3/4</small>.", "It is 4 1⁄2 or 5 3/4."),
    ("CO<sub>2</sub> fell on the 21<sup>st</sup>.", "CO2 fell on the 21st."),
    ("It shut in 2024.<sup>3</sup> It cost 40<sup>[4]</sup>.", "It shut in 2024. It cost 40."),
    ('It cost 40<a href="#n"><sup>4</sup></a> euros.', "It cost 40 euros."),
    ('It hurt 14<a href="#fn1">1</a> men.<a href="/p#n2">[2]</a>', "It hurt 14 men."),
    ('It hurt 14 <span class="footnote-ref">3</span> men.', "It hurt 14 men."),
    ('It hurt 14<a href="/notes/3">3</a> men.', "It hurt 14 men."),
    ('Table <a href="#t">3</a> has $<a href="#c">14</a>.', "Table 3 has $14."),
    ("It rose 2<span><i>1</i>&frasl;<i>2</i></span> feet.", "It rose 2 1⁄2 feet."),
    ('It rose 2<b class="num">1</b><b class="den">2</b> feet.', "It rose 2 1/2 feet."),
    ('It is 10<span style="position:relative;top:-.5em">6</span> m.', "It is 10⁶ m."),
    ('It hurt 14<span style="clip: rect(1px, 1px, 1px, 1px)">, new tab</span>.', "It hurt 14."),
    ('It hurt 14<span style="position:absolute;left:-9999px">0</span>.', "It hurt 14."),
    ('It hurt 14<span style="font-size:0">0</span>.', "It hurt 14."),
    ('<span style="font-size:0"><b style="font-size:9pt">It hurt 14.</b></span>', "It hurt 14."),
    ("She said <q>no</q> on <time>9 March</time>.", "She said “no” on 9 March."),
    ("<ruby>港<rp>(</rp><rt>みなと</rt><rp>)</rp></ruby>は閉鎖された。", "港は閉鎖された。"),
    ("Паром вернулся<br>в по&shy;недельник.", "Паром вернулся в понедельник."),
]


def carried(name, html):
    data = CARRIERS[name].format(html=html, escaped=escape(html), quoted=json.dumps(html))
    (entry,) = read(name, data.encode())
    return entry


@pytest.mark.parametrize("name", CARRIERS)
@pytest.mark.parametrize(("html", "seen"), SEEN)
def test_the_text_is_what_a_reader_sees(name, html, seen):
    assert carried(name, html).text == seen


@pytest.mark.parametrize(("html", "seen"), SEEN)
def test_and_so_is_a_title(html, seen):
    feed = CARRIERS["a.atom"].replace("content", "title").format(escaped=escape(html))
    record = json.dumps({"title": html, "text": "It shut."})
    assert next(read("-", feed.encode())).title == next(read("-", record.encode())).title == seen


@pytest.mark.parametrize("name", ["a.html", "a.eml"])
@pytest.mark.parametrize(
    ("rules", "seen"),
    [
        ("/* } */ .c1, .c2 { text-decoration: line-through }", "It hurt 14."),
        ("@media print { a { top: 0 } } span.c2 { display: none }", "It hurt 14."),
        ("@media print { .c2 { display: none } }", "It hurt 40 14."),
        (".c2 { display: none } @media screen { .c2 { display: inline } }", "It hurt 40 14."),
        (".c2 { position: absolute; clip-path: inset(50%) }", "It hurt 14."),
        (".menu .c2 { display: none }", "It hurt 40 14."),
    ],
)
def test_a_style_sheet(name, rules, seen):
    assert (
        carried(name, f'<style>{rules}</style>It hurt <span class="c2">40</span> 14.').text == seen
    )


@pytest.mark.parametrize("name", CARRIERS)
@pytest.mark.parametrize(
    "tags",
    [
        "<div>{}",
        "<div><p>{}</p>",
        "<font><p>{}",
        "<table><tr><td>{}",
        "<blockquote>{}",
        "</body></html><p>{}",
    ],
)
def test_tags_that_are_never_closed_or_close_too_soon_lose_nothing(name, tags):
    paragraphs = [f"Pier {number} reopened at dawn on Monday." for number in range(400)]
    html = "".join(map(tags.format, paragraphs))
    assert carried(name, html).text.split("\n\n") == paragraphs


@pytest.mark.parametrize("name", CARRIERS)
def test_nesting_past_the_limit_is_refused(name):
    assert "2,048 levels" in carried(name, "<div><p>It shut.</p>" * 3000).reason


@pytest.mark.parametrize("name", ["a.rss", "a.eml"])
def test_a_table_of_figures_has_rows_and_one_that_lays_out_a_page_has_paragraphs(name):
    rows = "<tr><td>Acme Inc.<td>40<tr><td>Ferries<td>The strike ended on Friday."
    assert carried(name, f"<table>{rows}</table>").text.split("\n\n") == [
        "Acme Inc. | 40",
        "Ferries",
        "The strike ended on Friday.",
    ]


@pytest.mark.parametrize("name", ["a.rss", "a.json", "a.eml"])
@pytest.mark.parametrize(
    "picture",
    [
        "<table><tr><td><img src=a></td></tr><tr><td class=tr-caption>{}</td></tr></table>",
        "<div><img src=a><div class='wide imageCaption'>{}</div></div>",
    ],
)
def test_a_caption_is_left_out_unless_it_is_all_there_is(name, picture):
    html = picture.format("Crowds watch the launch.")
    assert carried(name, f"{html}<p>It sank.</p>").text == "It sank."
    assert carried(name, html).text == "Crowds watch the launch."


def test_a_line_break_in_japanese_markup_is_no_space():
    assert carried("a.html", "修理には\n  二週間かかる。").text == "修理には二週間かかる。"
