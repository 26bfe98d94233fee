from dataclasses import replace
from itertools import count, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.articles import Article
from assistant.library import Scope, load_articles, remove

LINK = "https://post.example/news/ferry-fire"
PERMALINK = "https://post.example/2026/03/02/ferry-fire"
SHARED = [
    {"url": "https://post.example/"},
    {"url": "https://post.example/index.html"},
    {"url": "N/A"},
    {"url": LINK},
    {"address": "/dev/fd/63"},
    {"address": "/exports/today.csv#1"},
]
DIVIDEND = "The board declared a quarterly dividend of {} cents, payable on June 9 to holders."
ABOUT = "Acme makes kettles, toasters and irons, and sells them in forty countries round the world."
STORY = """

The bridge will carry the ring road over the Ashe, a mile below the old mill. Engineers chose an
arch, since the river bed is too soft for piers. Work should begin in spring and last three years.

Traders welcomed the vote, saying that queues on the present crossing drive shoppers to Dunmore.
Anglers fear for the salmon, and want piling banned while the fish run upstream. A public inquiry
heard both sides last autumn, and its inspector backed the scheme with minor conditions.

The transport ministry pays half, and tolls on lorries will cover the remainder. Cyclists get a lane
of their own, sheltered from the wind by glass screens. Contractors must hire local apprentices."""
TEMPLATES = [
    (
        Article(DIVIDEND.format(14), "Corvex sets quarterly dividend"),
        Article(DIVIDEND.format(22), "Halvik sets quarterly dividend"),
    ),
    (
        Article("Div 25 cts vs 25 cts prior. Pay April 30. Record April 16.", "Gold fund payout"),
        Article("Div 3 cts vs 4 cts prior. Pay April 2. Record April 1.", "Income fund payout"),
    ),
    (
        Article("Cash stood at $4 billion on March 5, the bank said.", "Cash", "2026-03-06"),
        Article("Cash stood at $3 billion on March 12, the bank said.", "Cash", "2026-03-13"),
    ),
    (
        Article("Shares rose 1.2 percent on Tuesday in Ostria.", "Markets today", "2026-03-03"),
        Article("Shares fell 0.4 percent on Wednesday in Ostria.", "Markets today", "2026-03-04"),
    ),
    tuple(
        Article(f"{news} Anyone who saw it should call the police.", "Police appeal for witnesses")
        for news in (
            "A cyclist was badly hurt when a van hit her and drove off along Mill Road at dusk.",
            "Two masked men with knives took watches and rings from a shop in Castle Street.",
        )
    ),
    (
        Article("Div 7 cts vs 6 cts prior. Pay April 30. Record April 16.", "Roe fund payout"),
        Article("Div 8 cts vs 6 cts prior. Pay April 30. Record April 16.", "Roe Ohio fund payout"),
    ),
    tuple(
        Article(f"{own} raised its crude price today.{STORY} {rival} did too.", f"{own} ups oil")
        for own, rival in permutations(("Corvex", "Halvik"))
    ),
    *(
        tuple(Article(text.format(filler), title.format(filler)) for filler in fillers)
        for title, text, *fillers in [
            (
                "Licence",
                "{} has applied to sell alcohol until midnight.",
                "Roe Group",
                "Velden Ltd",
            ),
            (
                "Notice",
                "Under section 5, claims on the estate of {} are due.",
                "Ann Hill",
                "Tom Lee",
            ),
            ("", "Prices in {} rose in May, the statistics office said.", "Austria", "Australia"),
            ("Acme recalls {}", "Acme is recalling its {}, which overheat.", "phones", "cars"),
            ("Recall", "Acme is recalling its {}, which overheat.", "kettles", "toasters"),
            ("Supply of {} cut", "The {} will be off in Selby all day.", "gas", "water"),
            ("Closure", "{} is closed for repairs until Friday.", "Route 9", "Route 12"),
            ("Hearing", "The court will hear case {} at noon.", "2026/141", "2026/207"),
            ("Hinweis", "Die Firma {} hat eine Genehmigung für den Bau.", "Corvex", "Halvik"),
            ("公告", "{}公司宣布将于下月向全体股东派发现金股息。", "华星", "东岳"),
        ]
    ),
]
OIL = (
    Article("Oil prices rose on a strike in Ostria.", "Oil prices", "2026-03-02"),
    Article("Mild weather sent the price of oil down.", "Oil prices", "2026-03-03"),
)
DIFFERENT = [
    (
        Article("The ferry strike ended on Friday."),
        Article("The port of Velden reopened on Friday."),
    ),
    (
        Article("A crane fell across the main quay.", "Bulletin 1"),
        Article("Otters have returned to the lake.", "Bulletin 2"),
    ),
    (
        Article("A crane fell across the main quay.", "Morning briefing", "2026-03-02"),
        Article("Otters have returned to the lake.", "Morning briefing", "2026-03-03"),
    ),
    (
        Article("A lorry overturned on the ring road.", "Traffic alert"),
        Article("A burst main has flooded the underpass.", "Traffic alert"),
    ),
    (
        Article("The council voted for a new pool.", "City council meeting", "2026-01-05"),
        Article("The council put off the budget.", "City council meeting", "2026-02-05"),
    ),
    (
        Article(
            f"Acme opened a plant in Dunmore on Monday, with room to grow. {ABOUT}", "New plant"
        ),
        Article(f"The board named Ana Roe as the next chief, from June. {ABOUT}", "New chief"),
    ),
    (
        Article("Roe backed Greel on Monday, in a video.", "Roe endorses Greel for president"),
        Article("Lake told a rally that he is for Greel.", "Lake endorses Greel for president"),
    ),
    (
        Article("The Marrow flood killed nine people in Ashcombe.", "Flood kills nine"),
        Article("Insurers put the cost of the Marrow flood at $40 million.", "Flood's cost rises"),
    ),
]
REVISIONS = [
    (
        Article(
            "Three died when a bus crashed near Alden, police said.", "Alden bus crash: 3 dead"
        ),
        Article("Police say that seven died in the Alden crash.", "Alden bus crash kills seven"),
    ),
    (
        Article("The flood killed 9 and hurt 40; 300 homes and 12 mills fell.", "Flood kills 9"),
        Article("The flood killed 4 and hurt 40; 300 homes and 12 mills fell.", "Toll is 4"),
    ),
    (
        Article("Jan Korvat, a banker, was charged with fraud on Monday.", "Korvat charged"),
        Article("Jan Korvath, a banker, was charged with fraud on Monday.", "Korvath charged"),
    ),
    (Article("Nine died."), Article("Ninety died.")),
    (
        Article("渡轮起火，已有九人死亡。", "渡轮起火"),
        Article("渡轮起火，已有十二人死亡。", "渡轮起火"),
    ),
    (
        Article("One person died in a fire on Monday, police said.", "One dead in Selby fire"),
        Article("Two people died in a blaze on Sunday, officials said.", "Two dead in Selby fire"),
    ),
    (
        Article("Nearly 30 homes flooded on March 2 in Selby.", "Selby flood"),
        Article("Nearly 50 homes flooded on March 3 in Selby.", "Selby flood"),
    ),
    (
        Article("A man was arrested over the Selby ferry fire.", "Man arrested over ferry fire"),
        Article("A man was charged over the Selby ferry fire.", "Man charged over ferry fire"),
    ),
    (
        Article("SELBY, March 2 - A ferry is on fire off the port.", "Ferry fire", "2026-03-02"),
        Article(
            "SELBY, March 3 - A ferry sank off the port after a fire raged all night.",
            "Ferry fire",
            "2026-03-03",
        ),
    ),
    (
        Article("Nine people died in a ferry fire off Selby.", "Ferry fire", "2026-03-02"),
        Article("Ninety people died in a ferry fire off Selby.", "Toll soars", "2026-03-03"),
    ),
    (
        Article("A fire on a ferry has killed nine.", "Ferry fire kills nine", "2026-03-02"),
        Article("Crews left the ferry after the fire; twelve are dead.", "Ferry fire kills twelve"),
    ),
    (
        Article("More follows.", "Blast at Selby docks"),
        Article("A gas tank exploded in the port at dawn.", "Blast at Selby docks"),
    ),
    (
        Article("Neun Menschen starben bei dem Brand der Fähre vor Selby.", "Neun Tote"),
        Article("Zwölf Menschen starben bei dem Brand der Fähre vor Selby.", "Zahl steigt"),
    ),
]
NOTICES = [
    ("Gold", "Gold closed at ${} an ounce in Ostria, dealers said.", [402], [403]),
    ("Ships at Selby", "There were {} ships loading and {} waiting at Selby.", [7, 6], [9, 8]),
    ("Air quality", "The air quality index is {} today. " + ABOUT, [42], [87]),
    ("Keld pass", "The Keld pass is {} to all traffic, the roads office said.", ["open"], ["shut"]),
    ("Roads", "Police attended {} crashes, in which {} people were hurt.", [14, 3], [9, 5]),
    ("Roads", "{} people were hurt on the roads of Selby today.", [3], [5]),
    ("Virus", "The ministry reported {} new cases and {} deaths.", [312, 4], [340, 6]),
    ("Reservoir", "The reservoir stands at {} percent of capacity." + STORY, [71], [68]),
    ("Pegel", "Der Pegel der Ashe steht in Selby bei {} Zentimetern.", [312], [298]),
    ("水位", "阿什河的水位为{}米。", [3], [4]),
]
NEXT_DAY = [
    ("A blast at the Orlek bakery injured 40 people.", "40", "14"),
    ("The quake killed 12 people and injured 80.", "12 people and injured 80", "19 and hurt 95"),
    ("A mine caved in. Some 12 are dead and 30 missing.", "12 are dead and 30", "19 dead and 23"),
    ("The council voted on Monday to spend $40 million on a bridge.", "40", "14"),
    ("The council voted today to spend $40 million.", "today to spend $40", "on Monday to pay $14"),
    ("The council will spend $40 million.", "40 million.", "14 million. This corrects the sum."),
    (f"The council voted to spend $40 million on a bridge.{STORY}", "40", "14"),
    (f"Monday, 21:00\n\nThe vote is in.{STORY}", "Mon", "Tuesday, 08:00\n\nRoe has quit.\n\nMon"),
]
OTHER_EVENTS = [
    (
        "A {} dog was found near the {} in Selby. Its owner may ring the pound.",
        ["black", "park"],
        ["brown", "school"],
    ),
    (
        "The {} train to Keld is cancelled for want of crew. Tickets are valid on buses.",
        ["first"],
        ["last"],
    ),
    ("Lane {} of the bypass is shut after a crash. Drivers should expect delays.", [1], [3]),
    ("Shelling killed {} people and wounded {}, the governor said.", [2, 7], [3, 11]),
    (
        "Le niveau de la Loire est de {} mètres à Tours. La navigation reste libre.",
        ["2,10"],
        ["2,45"],
    ),
    ("Flights are {}running as usual. Passengers should check in early.", [""], ["not "]),
]
NAMED = "Detectives have accused {} of setting the ferry alight." + STORY[:170]
MORNING, NOON, TOMORROW = "2026-03-02T08:15Z", "2026-03-02T12:40Z", "2026-03-03T08:15Z"
TOLL = Article("Nine people died in the ferry fire.", "Ferry fire", url=LINK)
OWNERS = map(str, count())


def toll(figure, **fields):
    return replace(TOLL, text=TOLL.text.replace("Nine", figure), **fields)


def in_turn(desk, articles, owner="", **fields):
    return [desk.statuses(replace(a, **fields), owner=owner)[0] for a in articles]


def held(desk, owner=""):
    ids = desk.listed(owners=(owner,))
    return [load_articles(desk.library, ids)[id] for id in ids]


def texts(desk, owner=""):
    return sorted(article.text for article in held(desk, owner))


@pytest.mark.parametrize("address", SHARED, ids=str)
def test_different_articles_at_one_address_are_all_kept(desk, address):
    for owner, pair in enumerate(DIFFERENT + TEMPLATES + [OIL] * (address != {"url": LINK})):
        for expected in ("added", "duplicate"):
            for article in pair:
                assert desk.statuses(replace(article, **address), owner=str(owner)) == [expected]


def test_a_page_that_holds_different_articles_takes_no_notice_for_a_revision(desk):
    given = [replace(article, url=LINK) for pair in (DIFFERENT[0], OIL) for article in pair]
    assert set(desk.statuses(*given)) == {"added"}


def test_a_daily_notice_under_one_record_id_is_kept_for_each_day(desk):
    notices = [
        Article(f"Gold closed at ${400 + day}.", date=f"2026-03-0{day}", address="/day.csv#1")
        for day in (2, 3)
    ]
    assert [desk.statuses(notice) for notice in notices] == [["added"], ["added"]]


@pytest.mark.parametrize("address", [{"url": LINK}, {"address": "/today.txt"}], ids=str)
@pytest.mark.parametrize("is_dated", [True, False])
def test_daily_notices_that_name_no_day_are_all_kept(desk, address, is_dated):
    for owner, (title, text, *fillers) in enumerate(NOTICES):
        for day, filler in zip(("2026-03-02", "2026-03-03"), fillers, strict=True):
            notice = Article(text.format(*filler), title, day if is_dated else None, **address)
            assert desk.statuses(notice, owner=str(owner), now=f"{day}T09:00Z") == ["added"], text


def test_notices_that_differ_in_most_of_their_figures_are_kept_even_if_added_at_once(desk):
    title, text, *fillers = NOTICES[1]
    notices = (Article(text.format(*filler), title, url=LINK) for filler in fillers)
    assert desk.statuses(*notices) == ["added", "added"]


def test_a_feeds_notice_that_says_what_an_earlier_one_did_takes_the_later_date(desk):
    for day, price in ((2, 402), (3, 403), (4, 402), (5, 402)):
        desk.add(Article(f"Gold is at ${price}.", "Gold", f"2026-03-0{day}", LINK), feed="wire")
    dated = {article.date: article.text for article in held(desk)}
    assert dated == {"2026-03-03": "Gold is at $403.", "2026-03-04": "Gold is at $402."}


@pytest.mark.parametrize(("text", "old", "new"), NEXT_DAY, ids=range(len(NEXT_DAY)))
def test_a_story_at_its_permalink_is_still_revised_on_the_next_day(desk, text, old, new):
    first = Article(text, "News from the council of Selby", "2026-03-02", PERMALINK)
    second = replace(first, text=text.replace(old, new, 1), date="2026-03-03")
    assert desk.statuses(first, second) == ["added", "revised"]


@pytest.mark.parametrize(
    "address", [*SHARED, {"url": "https://post.example/travel-and-weather"}], ids=str
)
@pytest.mark.parametrize("later", [NOON, TOMORROW])
def test_a_new_date_at_a_generic_address_is_a_new_article(desk, address, later):
    for owner, (text, *fillers) in enumerate(OTHER_EVENTS):
        dated = zip(fillers, (MORNING, later), strict=True)
        pair = [Article(text.format(*filler), "Notice", date) for filler, date in dated]
        assert in_turn(desk, pair, str(owner), **address) == ["added", "added"], text


@pytest.mark.parametrize("address", [*SHARED, {"url": PERMALINK}], ids=str)
def test_texts_that_come_together_under_one_date_are_different_articles(desk, address):
    for owner, (text, *fillers) in enumerate(OTHER_EVENTS):
        pair = [Article(text.format(*filler), "Notice", MORNING, **address) for filler in fillers]
        for expected in ("added", "duplicate"):
            assert desk.statuses(*pair, owner=str(owner)) == [expected] * 2, text


@pytest.mark.parametrize("url", ["https://post.example/", "N/A", LINK])
def test_notices_that_differ_only_in_their_titles_are_all_kept(desk, url):
    rows = [Article("Flooding is expected.", f"Alert: {r}", MORNING, url) for r in ("Ashe", "Keld")]
    assert [desk.statuses(*rows) for _ in range(2)] == [["added"] * 2, ["duplicate"] * 2]


@pytest.mark.parametrize(
    ("path", "dates", "status"),
    [
        ("2026/mar/02/ferry", (MORNING, TOMORROW), "revised"),
        ("news/man-held-over-selby-ferry-fire", (MORNING, NOON), "revised"),
        ("news/man-held-over-selby-ferry-fire", (None, None), "revised"),
        ("новости/задержан-подозреваемый-в-поджоге-парома", (MORNING, NOON), "revised"),
        ("story.php?id=481207", (MORNING, NOON), "added"),
        ("story.php?id=481207", (MORNING, TOMORROW), "added"),
        ("selby-ferry-fire", ("2026-03-02", "2026-03-02"), "revised"),
        ("ferry", (MORNING, MORNING), "revised"),
        ("ferry", ("2026-03-02", "2026-03-02"), "added"),
        ("?utm_campaign=20260302-a-b-c-d-e", (MORNING, NOON), "added"),
        ("", (MORNING, MORNING), "added"),
    ],
)
def test_a_changed_name_is_a_correction_as_far_as_the_address_vouches(desk, path, dates, status):
    named = zip(("Owen Pryce", "Lewis Marsh"), dates, strict=True)
    pair = [Article(NAMED.format(name), "Man held", date) for name, date in named]
    assert in_turn(desk, pair, url=f"https://post.example/{path}") == ["added", status]


def test_an_undated_note_with_a_slip_mended_days_later_is_revised(desk):
    note = Article("The harbor board meets in the old customs house.", address="/note.txt")
    desk.add(note, now="2026-03-02T09:00Z")
    assert desk.statuses(replace(note, text=note.text.replace("harbor", "harbour"))) == ["revised"]


@pytest.mark.parametrize("pair", REVISIONS, ids=lambda pair: pair[1].text)
def test_a_text_that_resembles_the_one_at_its_permalink_revises_it(desk, pair):
    assert in_turn(desk, pair, url=PERMALINK) == ["added", "revised"]


def test_a_story_that_grows_as_its_figure_moves_is_revised_at_any_page(desk):
    first = Article(
        f"The council will spend $40 million on a bridge.{STORY}", "Bridge", "2026-03-02"
    )
    text = f"{first.text.replace('40', '55')} The mayor blamed the price of steel for the rise."
    pair = first, replace(first, text=text, date="2026-03-03")
    assert in_turn(desk, pair, url="https://post.example/bridge") == ["added", "revised"]
    assert texts(desk) == [pair[1].text]


def test_among_many_at_one_address_only_the_one_that_it_resembles_is_revised(desk, fillers):
    home = {"url": "https://post.example/"}
    [old, *others] = desk.add(replace(TOLL, **home), *(replace(a, **home) for a in fillers[::11]))
    [new] = desk.add(replace(TOLL, text=f"{TOLL.text} Two are missing.", **home))
    assert set(desk.listed()) == {new, *others}

    remove(desk.library, Scope(articles=(others[0],)))
    assert desk.entries([old])
    remove(desk.library, Scope(articles=(new,)))
    assert not desk.entries([old])


@pytest.mark.parametrize("origin", [{}, {"feed": "wire"}])
def test_a_figure_that_is_put_back_is_a_new_version(desk, origin):
    ids = [desk.add(toll(figure), **origin)[0] for figure in ("Nine", "Ninety", "Nine")]

    assert texts(desk) == [TOLL.text]
    assert [entry.filing.revises for entry in desk.entries(ids)] == ["", *ids[:2]]


@pytest.mark.parametrize("change", [{"title": "Ferry blaze"}, {"date": "2026-02-03"}])
def test_a_corrected_title_or_date_is_a_new_version_that_keeps_the_other_fields(desk, change):
    first = replace(TOLL, date="2026-03-02", outlet="Post", language="en")
    [old] = desk.add(first)

    assert desk.statuses(Article(TOLL.text, url=LINK, **change)) == ["revised"]
    assert held(desk) == [replace(first, **change)]
    assert load_articles(desk.library, [old]) == {old: first}


def test_the_same_text_with_fewer_fields_or_a_finer_date_is_a_duplicate(desk):
    desk.add(replace(TOLL, date="2026-03-02"))
    again = [replace(TOLL, title=""), replace(TOLL, date="2026-03-02T10:00:00Z")]
    assert desk.statuses(*again) == ["duplicate", "duplicate"]


@pytest.mark.parametrize(
    ("first", "date"), [("", "2026-03-02"), ("one", "2026-03-02"), ("one", "2026-03-03")]
)
@pytest.mark.parametrize("slip", [("Nine", "Ninety"), ("fire", "collision")])
def test_what_another_source_corrects_is_kept_beside_the_first(desk, first, date, slip):
    wrong = toll("Nine", date="2026-03-02", url=PERMALINK, title="Deaths off Selby")
    right = replace(wrong, text=wrong.text.replace(*slip), date=date)
    desk.add(wrong, feed=first)
    given = (replace(wrong, text="Nine people died in the fer…", date=date), right, right)
    assert [desk.statuses(a, feed="two")[0] for a in given] == ["duplicate", "added", "duplicate"]
    assert set(texts(desk)) == {wrong.text, right.text}
    desk.add(right, feed=first)
    assert not first or set(texts(desk)) == {right.text}


def test_an_older_copy_of_a_page_does_not_displace_a_later_one(desk):
    old, new = toll("Nine", date="2026-03-02"), toll("Ninety", date="2026-03-03")
    assert desk.statuses(new, old, owner="newest first") == ["added", "duplicate"]
    assert [desk.statuses(version)[0] for version in (old, new, old)][-1] == "duplicate"
    assert texts(desk) == [new.text]


def test_the_version_added_last_wins_however_the_calls_are_cut(desk):
    @given(st.lists(st.lists(st.sampled_from(["Nine", "Ninety", "Ten"]), min_size=1), max_size=4))
    def check(calls):
        owner = next(OWNERS)
        for figures in calls:
            desk.add(*map(toll, figures), owner=owner)
            assert texts(desk, owner) == [toll(figures[-1]).text]
            before = desk.listed(owners=(owner,))
            assert set(desk.statuses(*map(toll, figures), owner=owner)) == {"duplicate"}
            assert desk.listed(owners=(owner,)) == before

    check()


STANDING = [
    "about-us/news-and-press-releases",
    "news/latest-news-and-appeals-from-kelder",
    "for-residents/what-is-going-on-in-your-area",
    "bulletins/2026/03/02/",
    "2026/03/02/index.html",
    "2026-03-02/daily-bulletin",
    "2026/03/02/aktuelles",
    "notices?day=20260302",
]
TIMETABLES = [
    ("The {} train to Keld is cancelled. Tickets are valid on buses.", ["08:15"], ["09:15"]),
    ("Trains will not call at platform {} today. Use the lift.", [2], [5]),
    ("Flooding is expected in {} tonight. Move your car.", ["Selby and Orlek"], ["Selby"]),
]


@pytest.mark.parametrize("path", STANDING)
def test_notices_of_one_day_at_a_standing_page_are_all_kept(desk, path):
    alike = [
        [Article(text.format(*filler), "Notice") for filler in fillers]
        for text, *fillers in (*TIMETABLES, *OTHER_EVENTS[:3])
    ]
    for owner, pair in enumerate((*DIFFERENT, *TEMPLATES[:-1], *alike)):
        fields = {"url": f"https://post.example/{path}", "date": "2026-03-02"}
        if pair is not TEMPLATES[2]:  # only its figures differ, as in a correction
            assert in_turn(desk, pair, str(owner), **fields) == ["added", "added"], pair[0].text


@pytest.mark.parametrize("path", ["node/48120", "2026/03/02/17"])
def test_even_at_a_specific_address_a_title_or_a_template_alone_makes_no_revision(desk, path):
    titled = (*DIFFERENT[2:7], *(TEMPLATES[n] for n in (0, 1, 10, 12)))
    for owner, pair in enumerate(titled):
        fields = {"url": f"https://post.example/{path}", "date": "2026-03-02"}
        assert in_turn(desk, pair, str(owner), **fields) == ["added", "added"], pair[0].text


def test_a_name_corrected_in_the_title_of_a_whole_story_is_a_revision(desk):
    pair = [Article(f"{n} was held on Monday.{STORY}", f"{n} held") for n in ("Pryce", "Marsh")]
    assert in_turn(desk, pair, url="https://post.example/node/48120") == ["added", "revised"]


APPEAL = "Police are appealing for help after {}. Anyone with information should call 101."
CASES = [
    ("a burglary in Mill Lane", "a robbery in Station Road"),
    ("a burglary in High Street", "a burglary in Station Road"),
    ("a fraud in Selby", "an assault in Selby"),
    ("Ann Hill went missing", "Tom Lee went missing"),
    ("a crash killed two in Selby", "a crash killed three in Keld"),
]


@pytest.mark.parametrize(
    "path", ["node/48213", "2026/03/02/17", "police-appeal-for-witnesses", "news", "today"]
)
@pytest.mark.parametrize(("title", "date"), [("Appeal for witnesses", MORNING), ("", "2026-03-02")])
def test_another_street_name_or_offence_is_another_notice(desk, path, title, date):
    for owner, cases in enumerate(CASES):
        pair = [Article(APPEAL.format(case), title, date) for case in cases]
        url = f"https://post.example/{path}"
        assert in_turn(desk, pair, str(owner), url=url) == ["added", "added"], cases


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("a crash killed two in Mill Lane", "a crash killed three in Mill Lane"),
        ("a theft on Monday", "a theft on Sunday"),
        ("a theft in Mill Lane", "a theft in Station Road. This corrects the street"),
    ],
)
def test_a_notice_about_the_same_case_is_revised_at_its_number(desk, first, second):
    pair = [Article(APPEAL.format(case), "Appeal", MORNING) for case in (first, second)]
    assert in_turn(desk, pair, url="https://post.example/node/48213") == ["added", "revised"]


@pytest.mark.parametrize("path", ["news", "court", "court-report", "latest/index.html"])
@pytest.mark.parametrize(
    ("text", "status"),
    [("The court fined a driver {} euros.", "added"), ("The flood killed {} people.", "revised")],
)
def test_at_a_standing_page_another_amount_is_another_notice_unlike_a_toll(
    desk, path, text, status
):
    pair = [Article(text.format(n), "Court report", "2026-03-02") for n in (300, 900)]
    assert in_turn(desk, pair, url=f"https://post.example/{path}") == ["added", status]
