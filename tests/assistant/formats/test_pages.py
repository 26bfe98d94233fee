import json
import re

import pytest

from assistant.formats import read
from bench.pages import scores

PARAGRAPHS = [
    "The council voted on Tuesday to close the harbour bridge until May, after divers found "
    "cracks in two of its piers.",
    "Repairs will cost four million euros, and ferries will run every ten minutes meanwhile.",
    "Traders on the north bank said that they feared for their shops, and asked for help.",
]
PAGE = """<!doctype html><html><head><title>Bridge closes | Harbour Post</title>
<meta property="og:site_name" content="Harbour Post">
<meta property="article:published_time" content="2026-03-03T09:15:00+01:00">
<link rel="canonical" href="https://post.example/bridge"></head><body>
<nav><a href="/">Home</a> <a href="/sport">Sport</a></nav>
<div class="consent-box"><p>We and our partners store data on your device.</p></div>
<article class="tag-credit-unions"><h1>Bridge closes</h1><p>{}</p>
<figure><img src="a.jpg"><figcaption>Crews at work. Photo: staff</figcaption></figure>
<p>{}</p><p>Sign up for our newsletter</p><p><a href="/other">Ten bridges to see</a></p>
<div class="newsletter"><p>All the news of the harbour, every morning.</p></div>
<p>{}</p><h3>Most popular</h3></article><footer>© 2019 Harbour Post</footer></body></html>"""


def test_a_page_gives_its_article_alone_and_the_same_each_time():
    page = PAGE.format(*PARAGRAPHS).encode()
    (article,) = {next(read("/saved/bridge.html", page)) for _ in range(10)}
    assert article.text.split("\n\n") == PARAGRAPHS
    assert (article.title, article.outlet) == ("Bridge closes", "Harbour Post")
    assert (article.date, article.url) == (
        "2026-03-03T09:15:00+01:00",
        "https://post.example/bridge",
    )


def test_words_of_a_sentence_stay_whatever_their_class_but_hover_cards_go():
    marked = PARAGRAPHS[0].replace(
        "council",
        '<a class="related-link" href="/c">council</a><span class="hover-card">See more</span>',
    )
    (article,) = read("a.html", PAGE.format(marked, *PARAGRAPHS[1:]).encode())
    assert article.text.startswith(PARAGRAPHS[0])


def test_a_copyright_line_dates_nothing():
    page = f"<html><body><p>{PARAGRAPHS[0]}</p><footer>© 2019 Harbour Post</footer></body></html>"
    assert next(read("a.html", page.encode())).date is None


def test_a_charset_named_only_in_meta():
    page = '<html><head><meta charset="windows-1252"></head><body><p>The café’s owner paid £40</p>'
    assert next(read("a.html", page.encode("cp1252"))).text == "The café’s owner paid £40"


def test_an_unclosed_iframe_loses_only_what_follows_it():
    page = f"<html><body><article><p>{PARAGRAPHS[0]}</p><iframe " + "a b " * 1000
    assert next(read("a.html", page.encode())).text == PARAGRAPHS[0]


def test_a_page_that_is_all_script_says_so():
    (skipped,) = read("a.html", b"<html><body><script>load()</script></body></html>")
    assert "no article" in skipped.reason


def test_the_sample_pages_match_their_gold_text(shared):
    folder = shared / "data/files/pages"
    gold = json.loads((folder / "gold.json").read_text("utf-8"))
    pairs = [(next(read(n, (folder / n).read_bytes())).text, gold[n]["text"]) for n in gold]
    assert scores(pairs, length=4)[2] > 0.975


BODY = "".join(f"<p>{paragraph}</p>" for paragraph in PARAGRAPHS)
OTHER_NEWS = [
    "The Darnick brewery was sold to a rival for 80 million euros after two years of losses.",
    "Wheat prices climbed for a third week after a late frost spoiled the crop in the south.",
    "A new school opened in Ostrey on Tuesday with room for 420 pupils and a hall for the town.",
]
OTHER_DATES = [
    "<aside><time itemprop=datePublished datetime='2019-06-01'>1 June 2019</time></aside>",
    "<div class=sidebar><span class=date>1 June 2019</span></div>",
    "<header><time datetime='2019-06-01'>Saturday</time></header>",
    "<ul><li><a href='/old'>Old story</a> <time datetime='2019-06-01'>1 June</time></li></ul>",
    "<div><h3><a href='/old'>Old story</a></h3><p>1 June 2019</p></div>",
]


def page(body, head=""):
    html = f"<html><head><title>Bridge closes</title>{head}</head><body>{body}</body></html>"
    return list(read("a.html", html.encode()))


def article(inside, before="", after="", head=""):
    return page(f"{before}<article><h1>Bridge closes</h1>{inside}</article>{after}", head)[0]


def each(template, texts=OTHER_NEWS):
    return "".join(template.format(n=n, text=text) for n, text in enumerate(texts, 1))


@pytest.mark.parametrize(
    "last",
    [
        "Also on Monday, a court jailed the master of the ferry for six years.",
        "Reporting by the Harbour Post showed that the alarm had been off for a week.",
        "Most read the notice only after the bridge had closed.",
        "Source: police say that the crack was first seen in May.",
        "Also on Monday, the mayor said: “Will we rebuild it?”",
        "Click fraud cost the council two million euros.",
        "Share this burden with the islands, the mayor told ministers on Monday.",
        "पुलिस ने जांच शुरू कर दी है।",
        "پولیس نے تحقیقات شروع کر دی ہیں۔",
        "Die Bürgermeisterin sagte: „Niemand ist tot.“",
        "ตำรวจเริ่มสอบสวนกัปตันเรือเมื่อวันจันทร์และจะตรวจสอบเรือในวันพุธ",
        "Police have arrested the engineer who signed the report",
    ],
)
def test_a_last_paragraph_of_news_stays(last):
    assert article(f"{BODY}<p>{last}</p>").text.split("\n\n") == [*PARAGRAPHS, last]


@pytest.mark.parametrize(
    "stray",
    [
        '<p>Lesen Sie auch: <a href="/b">Brauerei in Darnick nach Verlusten verkauft</a></p>',
        "<p>Also on the Harbour Post</p>",
        "<p>Reporting by Jo Ames; editing by Al Roy.</p>",
        f"<ul>{each('<li><span>{n} / 3</span><p>{text}</p></li>')}</ul>",
        f"<div>{each('<div><b>Bild {n} von 3</b><p>{text}</p></div>')}</div>",
        f"<div class=carousel>{each('<div><img src=a><p>{text}</p></div>', OTHER_NEWS * 5)}</div>",
        f"<div class=bildergalerie><p>{OTHER_NEWS[0]}</p></div>",
        f"<div class=gallery>{each('<p>{text}</p>', OTHER_NEWS * 2)}</div>",
        f"<div role=dialog><p>{OTHER_NEWS[0]}</p></div>",
    ],
)
def test_what_is_not_the_article_is_left_out(stray):
    assert article(BODY + stray).text.split("\n\n") == PARAGRAPHS


@pytest.mark.parametrize(
    "post",
    [
        "<article class='post post-{n}'><time>1{n}:05</time><p>{text}</p></article>",
        "<li><a href='?post={n}'>1{n}:05</a><div class=post-content><p>{text}</p></div></li>",
        "<div><article><h2>Update {n}</h2><p>{text}</p></article></div>",
        "<article><h2>{n}/3</h2><p>{text}</p><a href='https://social.example/{n}'>Share</a></article>",
    ],
)
@pytest.mark.parametrize("summary", ["", BODY])
def test_a_live_blog_keeps_all_its_posts(post, summary):
    posts = [f"{text} {PARAGRAPHS[n]} {PARAGRAPHS[n - 1]}" for n, text in enumerate(OTHER_NEWS)]
    top = f"<article><h1>Bridge: live</h1>{summary}</article>" if summary else "<h1>Live</h1>"
    (found,) = page(f"<main>{top}{each(post, posts)}</main>")
    assert [p for p in found.text.split("\n\n") if p in posts] == posts


@pytest.mark.parametrize(
    "after",
    [
        f"<div id=comments>{each('<article><time>1{n}:05</time><p>{text}</p></article>')}</div>",
        each("<article><h2><a href='/{n}'>Story</a></h2><i>1{n}:05</i><p>{text}</p></article>"),
        each("<article><h1>Story {n}</h1><p>{text}</p></article>"),
    ],
)
def test_comments_teasers_and_the_next_articles_are_no_posts(after):
    assert article(BODY, after=after).text.split("\n\n") == PARAGRAPHS


@pytest.mark.parametrize(
    "card",
    [
        "<div><a href='/{n}'><h2>Story {n}</h2></a><p>{text}</p></div>",
        "<article><h3><a href='//post.example/{n}'>Story</a></h3>Today<p>{text}</p></article>",
        "<li><a href='/{n}'><h2>Story {n}</h2><p>{text}</p></a></li>",
        "<article><h1><a href='/{n}'>Story</a></h1><p>{text} {text}</p><p>{text} So.</p></article>",
        "<h2>Story {n}</h2><p>{text}</p><a href='/{n}'>Weiter</a>",
        "<article><h2><a href='/{n}'>Story</a></h2><p>{text} <a href='/{n}'>More</a></p></article>",
        "<div><h2><a href='/{n}'>Story {n}</a></h2><p>{text} The rest of […]</p></div>",
        "<article><h2><a href='/?p={n}'>Story {n}</a></h2><p>{text}</p></article>",
    ],
)
def test_a_page_of_teasers_is_refused(card):
    (skipped,) = page(f"<main><h1>Region</h1>{each(card, OTHER_NEWS + PARAGRAPHS)}</main>")
    assert "article" in skipped.reason


def test_an_article_with_linked_headings_is_no_page_of_teasers():
    parts = each("<h2><a href='/{n}'>Place {n}</a></h2><p>{text}</p>", PARAGRAPHS + OTHER_NEWS)
    found = article(f"<p>Here is what you need to know this morning.</p>{parts}")
    assert all(text in found.text for text in PARAGRAPHS + OTHER_NEWS)


@pytest.mark.parametrize(
    "notice",
    [
        "<p>We use cookies to improve your experience. By going on, you agree to that.</p>",
        "<h1>Your privacy</h1><p>This site uses cookies to count its visitors.</p>",
        "<div id=consent><p>Wir und unsere Partner speichern Daten auf Ihrem Gerät.</p></div>",
        "<p>Nous utilisons des cookies pour mesurer l’audience.</p><button>Accepter</button>",
        "<p>Diese Website verwendet Cookies, um Besucher zu zählen.</p>",
        "<div id=onetrust><h1>Before you go on</h1><p>We store data.</p><button>OK</button></div>",
        f"<div class=cookies><p>{'Partner nutzen Cookies. ' * 90}</p><button>OK</button></div>",
        "<div><h1>Wait</h1><p>We store data on your device.</p><button>Yes</button><button>No",
        "<p>Please enable JavaScript to go on.</p>",
        "<h1>post.example</h1><p>Checking your browser before you go on to the site.</p>",
        "<h1>Einen Moment</h1><p>Die Verbindung wird gerade geprüft.</p><div id=challenge-form>",
        "<h1>Sorry</h1><p>We are mending the site, and we will be back in an hour.</p>",
    ],
)
def test_a_page_that_only_gives_notice_is_no_article(notice):
    assert "no article" in page(notice)[0].reason


def test_a_report_on_cookies_is_an_article():
    report = "The regulator fined the firm for its cookies. “We will appeal,” the firm said."
    assert article(f"<p>{report}</p><button>Share</button>").text == report


@pytest.mark.parametrize(
    "stamp",
    [
        "<time datetime='2026-03-23'>Monday</time>",
        "<p class=byline>By Jo Ames | March 23, 2026</p>",
        "<div>Published 23 March 2026</div><div>Updated 25 March 2026</div>",
        "<div class=datum>Veröffentlicht am 23.03.2026 um 10:15 Uhr</div>",
        "<span>23 de marzo de 2026</span>",
        "<span>23 марта 2026 г.</span>",
        "<p>2026年3月23日 10時30分</p>",
        "<p>令和8年3月23日</p>",
        "<div class=info><span>2026年3月23日 15:10</span> 来源：山谷日报</div>",
        "<div>2026-03-23 作者：李明 责任编辑：王芳</div>",
        "<p>입력 2026.03.23. 10:30</p>",
        "<p>23 มีนาคม 2569</p>",
        "<abbr class=published title='2026-03-23'>Monday</abbr>",
    ],
)
def test_the_date_is_the_articles_own(stamp):
    assert article(stamp + BODY, before="".join(OTHER_DATES)).date == "2026-03-23"


@pytest.mark.parametrize("other", OTHER_DATES)
def test_the_dates_around_an_article_are_not_its_own(other):
    assert article(BODY, before=other, after=other).date is None


@pytest.mark.parametrize(
    "sentence",
    [
        "It shuts on <time datetime='2026-03-09'>9 March</time> and opens on <time>2 April</time>.",
        "Polls close <time datetime='2026-03-09'>9 March</time>.",
        "Wahl am <time datetime='2026-03-09'>9. März</time>.",
        "It shuts on <span class=date>9 March 2026</span>.",
        "フェリーは<time datetime='2026-03-09'>2026年3月9日</time>に運休する。",
    ],
)
def test_a_date_in_a_sentence_stays_there_and_dates_nothing(sentence):
    found = article(f"<p>{sentence}</p>{BODY}")
    assert (found.text.partition("\n")[0], found.date) == (re.sub("<.*?>", "", sentence), None)


@pytest.mark.parametrize(
    ("link", "goes_on"),
    [
        ("<link rel=next href='/bridge?page=2'>", True),
        ("<a href='/bridge/2/'>2</a>", True),
        ("<a href='/bridge-seite-2.html'>Weiter</a>", True),
        ("<a rel=next href='/bridge_2.html'>下一页</a>", True),
        ("<link rel=next href='/2026/wheat-climbs'>", False),
        ("<a href='/region?page=2'>Older news</a>", False),
        ("<a href='/bridge/comment-page-2'>2</a>", False),
    ],
)
def test_an_article_of_several_pages_says_that_only_the_first_was_read(link, goes_on):
    head = "<link rel=canonical href='https://post.example/bridge'>"
    found, *notes = page(f"<article>{BODY}</article>{link}", head)
    assert found.text.split("\n\n") == PARAGRAPHS
    assert ["only the first page" in note.reason for note in notes] == [True] * goes_on


def test_a_page_that_hides_itself_until_its_scripts_run():
    assert article(f"<div style='display: none'>{BODY}</div>").text.split("\n\n") == PARAGRAPHS


def test_a_page_whose_text_is_only_in_its_data():
    data = json.dumps({"@type": "NewsArticle", "articleBody": " ".join(PARAGRAPHS)})
    (found,) = page("<div id=app></div>", f'<script type="application/ld+json">{data}</script>')
    assert found.text == " ".join(PARAGRAPHS)


def test_the_date_of_an_article_that_the_pages_data_lists_is_not_its_own():
    data = json.dumps({"itemListElement": [{"datePublished": "2019-06-01"}]})
    head = f'<script type="application/ld+json">{data}</script>'
    assert article(f"<time>23 March 2026</time>{BODY}", head=head).date == "2026-03-23"


def test_a_menu_that_is_never_closed_does_not_take_the_article_with_it():
    assert article(BODY, before="<nav><a href='/'>Home</a>").text.split("\n\n") == PARAGRAPHS


def test_a_short_article_is_not_taken_for_one_of_the_teasers_below_it():
    teasers = each("<div><h3><a href='/{n}'>Story {n}</a></h3><p>{text}</p></div>")
    assert article(f"<p>{PARAGRAPHS[0]}</p>", after=teasers).text == PARAGRAPHS[0]


def test_a_list_at_the_end_stays():
    found = article(f"{BODY}<p>These routes are closed:</p><ul><li>Ostrey<li>Darnick</ul>")
    assert found.text.endswith("closed:\n\nOstrey\n\nDarnick")


@pytest.mark.parametrize(
    "aside",
    [
        "If you bought the cookies, you can return them to the shop for a refund.",
        "Read more than 400 pages of the report and you find no word of it, the union said.",
    ],
)
def test_a_short_report_that_speaks_to_its_reader_is_kept_whole(aside):
    lead = "A bakery recalled two million boxes on Monday after metal was found in a batch."
    html = (
        f"<html><body><article><h1>Recall</h1><p>{lead}</p><p>{aside}</p></article></body></html>"
    )
    [article] = read("recall.html", html.encode())
    assert article.text == f"{lead}\n\n{aside}"


def test_a_date_that_is_labelled_as_an_events_dates_nothing():
    assert article(f"<p>Deadline: 9 March 2026</p>{BODY}").date is None


OWN = {"@type": ["NewsArticle"], "headline": "Bridge closes", "datePublished": "2026-03-23"}


@pytest.mark.parametrize(
    ("kind", "ending"),
    [("ImageObject", ""), ("WebPage", ""), ("NewsArticle", ""), ("WebSite", ", not JSON")],
)
def test_the_declared_date_is_the_articles(kind, ending):
    other = {"@type": kind, "headline": "Royal visit", "datePublished": "2019-06-01"}
    data = json.dumps({"@graph": [other, OWN]}) + ending
    found = article(BODY, head=f'<script type="application/ld+json">{data}</script>')
    assert found.date == "2026-03-23"


@pytest.mark.parametrize(
    "video",
    [
        '<script type="application/ld+json">{"@type": "VideoObject", "datePublished": "2019-06-01"}'
        "</script>",
        "<div itemscope itemtype='https://schema.org/VideoObject'>"
        "<meta itemprop=datePublished content=2019-06-01></div>",
    ],
)
def test_a_video_does_not_date_an_undated_article(video):
    assert article(BODY + video).date is None


@pytest.mark.parametrize(
    "lead",
    [
        "<p>{}.</p>",
        "<div class=intro><p>{}.</p></div>",
        "<p class=article__standfirst>{}</p>",
        "<h2 class=subhead>{}</h2><h2 class='subhead narrow'>{}</h2>",
    ],
)
def test_the_lead_above_the_bodys_box_is_kept(lead):
    text = "Engineers warned the council of the cracks three years ago"
    byline = "<p>By Jo Ames and Al Roy, who report on the harbour for us.</p>"
    header = f"<header><h1>Bridge closes</h1>{lead.format(text, text)}{byline}</header>"
    (found,) = page(f"<article>{header}<div class=article-body>{BODY}</div></article>")
    first, *rest = found.text.split("\n\n")
    assert (first.rstrip("."), rest) == (text, PARAGRAPHS)


def test_a_quoted_post_stays_in_its_place():
    post = f"<div class=social-embed><blockquote class=twitter-tweet><p>{OTHER_NEWS[0]}</p>"
    found = article(f"{BODY}{post}</blockquote></div>{BODY.replace('The', 'A')}")
    assert found.text.split("\n\n")[:4] == [*PARAGRAPHS, OTHER_NEWS[0]]
