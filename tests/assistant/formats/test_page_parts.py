"""Folded text, live blogs' posts and the small furniture of a page."""

from email.message import EmailMessage

import pytest

from assistant.formats import Skipped, read

TEXTS = [
    "The council voted on Tuesday to close the harbour bridge until May, after it cracked.",
    "Repairs will cost four million euros, and ferries will run every ten minutes meanwhile.",
    "Traders on the north bank said that they feared for their shops, and asked for help.",
]
LEAD, SECOND, THIRD = (f"<p>{text}</p>" for text in TEXTS)


def first(body, title="Bridge closes"):
    page = f"<html><head><title>{title}</title></head><body>{body}</body></html>"
    return next(read("a.html", page.encode()))


def paragraphs(body):
    return first(f"<article><h1>Bridge closes</h1>{body}</article>").text.split("\n\n")


@pytest.mark.parametrize(
    "fold",
    [
        "<div style='display:none'>{}</div><button>Read more</button>",
        "<div><a href='#'>Continue reading »</a></div><div class=read-more-text hidden>{}</div>",
        "<div id=rest hidden>{}</div><hr><button aria-controls=rest>Weiterlesen</button>",
        "<button aria-expanded=false aria-controls=q>Who pays?</button><div id=q hidden>{}</div>",
    ],
)
def test_what_a_click_unfolds_is_read(fold):
    assert paragraphs(LEAD + SECOND + fold.format(THIRD)) == TEXTS


def test_the_folded_end_of_a_paragraph_is_read():
    fold = f"<span id=dots>...</span><span id=more> {TEXTS[1]}</span>"
    body = f"<style>#more {{display: none}}</style><p>{TEXTS[0]}{fold}</p><button>More</button>"
    assert paragraphs(body) == [" ".join(TEXTS[:2])]


@pytest.mark.parametrize("control", ["<button>Share</button>", "<a href='/b'>Read more</a>", ""])
def test_what_no_click_unfolds_stays_hidden(control):
    assert paragraphs(f"{LEAD}{SECOND}<div hidden>{THIRD}</div>{control}") == TEXTS[:2]


@pytest.mark.parametrize(
    "head",
    [
        "<a href='/bridge?page=with:post-{0}#post-{0}'><h2>{1}</h2></a>",
        "<h2><a href='https://post.example/bridge?entry=post-{0}'>{1}</a></h2>",
        "<header><h3><a href='/live/bridge?n={0}'>{1}</a></h3></header>",
        "<header><a href='/bridge#{0}'><time>1{0}.05 GMT</time><h2>{1}</h2></a></header>",
    ],
)
def test_a_live_blog_keeps_the_posts_whose_headings_link_to_them(head):
    posts = list(zip(("Bridge shut", "Cost known", "Shops fear"), TEXTS, strict=True))
    body = "".join(
        f"<article id=post-{n}>{head.format(n, heading)}<p>{text}</p></article>"
        for n, (heading, text) in enumerate(posts)
    )
    found = first(f"<main><h1>Bridge: live</h1>{body}</main>").text.split("\n\n")
    assert [text for text in found if "GMT" not in text] == [part for p in posts for part in p]
    assert sum("GMT" in text for text in found) == body.count("GMT")


@pytest.mark.parametrize("link", ["/story.php?id={}", "/story.php?id={}#top", "/?p={}"])
def test_headings_that_link_to_other_pages_still_make_a_list(link):
    cards = (
        f"<article id=post-{n}><h2><a href='{link.format(n)}'>Story {n}</a></h2><p>{text}</p>"
        "</article>"
        for n, text in enumerate(TEXTS)
    )
    assert "only lists" in first(f"<main><h1>News</h1>{''.join(cards)}</main>").reason


@pytest.mark.parametrize(
    "pager",
    [
        "<ul class=pagination><li class=active>1</li><li><a href='?page=2'>2</a></li></ul>",
        "<ul><li>Page 1 of 2</li><li><a href='?page=2'>2</a></li><li>Next</li></ul>",
        "<div class=page-links><ol><li>1</li><li><a href='/bridge/2/'>2</a></li></ol></div>",
    ],
)
def test_a_row_of_page_numbers_is_left_out(pager):
    assert paragraphs(LEAD + pager + SECOND + pager) == TEXTS[:2]


@pytest.mark.parametrize(
    "stamp",
    [
        "4 มี.ค. 2569 15:20 น.",
        "Mittwoch, 4. März 2026, 15:20 Uhr.",
        "Wednesday, March 4, 2026 at 3:20 p.m.",
        "4 de marzo de 2026, 15:20 h.",
    ],
)
def test_a_date_that_ends_in_a_dot_is_no_standfirst(stamp):
    assert (
        paragraphs(f"<div class=date>{stamp}</div><div class=text>{LEAD}{SECOND}{THIRD}</div>")
        == TEXTS
    )


@pytest.mark.parametrize("heading", ["<h1>Bridge closes</h1>", ""])
def test_a_menu_in_the_cell_beside_the_text_is_left_out(heading):
    menu = "<a href='/'>Home</a><br><a href='/n'>News</a>"
    body = f"<table><tr><td>{menu}</td><td>{heading}<font>{'<br><br>'.join(TEXTS)}</font></table>"
    assert first(body).text.split("\n\n") == TEXTS


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Post", "Unfortunately, our website is currently unavailable in most European countries."),
        ("Post", "We are sorry, but this content is not available in your country at present."),
        ("Unavailable for legal reasons", "Access from the European Economic Area is not granted."),
        ("Post", "Please turn off your ad blocker to go on reading the news of the harbour."),
    ],
)
def test_a_page_that_turns_its_reader_away_is_no_article(title, text):
    assert isinstance(first(f"<p>{text}</p>", title), Skipped)


def test_a_report_that_something_is_unavailable_is_an_article():
    text = "The tax office wrote that “our website is unavailable” until Friday at the earliest."
    assert first(f"<p>{text}</p>", "Tax site unavailable").text == text


def test_the_style_sheets_saved_with_a_page_hide_and_raise_its_words():
    saved = EmailMessage()
    saved["From"] = "<Saved by Blink>"
    links = "<link rel=stylesheet href='/a.css'><link rel=stylesheet href='cid:b'>"
    body = "<p>The fire hurt <b class=x>40</b> 14 people in a hall of 90 m<span class=y>2</span>."
    html = f"<html><head>{links}</head><body><article>{body}</article></body></html>"
    saved.set_content(html, "html", headers=["Content-Location: https://post.example/fire"])
    sheets = {"https://post.example/a.css": ".x{display:none}", "cid:b": ".y{vertical-align:super}"}
    for address, sheet in sheets.items():
        saved.add_related(sheet, "css", headers=[f"Content-Location: {address}"])
    (article,) = read("a.mhtml", saved.as_bytes())
    assert article.text == "The fire hurt 14 people in a hall of 90 m²."
