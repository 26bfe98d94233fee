"""In real Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from server.web.pages import ARTICLES_A_PAGE
from tests.live import demo_articles

FIRST_TOLL = "A flood killed nine people"


# Playwright runs an event loop while it is open, which would break the async tests of other files.
@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(chromium, server, reader):
    """Signed in. No test may cause an error, or a request to anywhere else."""
    page, faults = chromium.new_page(), []
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda sent: sent.url.startswith(server.url) or faults.append(sent.url))
    page.goto(reader.post("/v1/web/link")["url"])
    yield page
    page.close()
    assert faults == []


def open_story(page, words):
    page.reload()
    page.get_by_role("link", name=words).first.click()


def test_stories_are_chosen_by_place_and_period(page):
    expect(page.locator(".timeline li")).to_have_count(4)
    page.get_by_label("Place").select_option("Ashcombe")
    page.get_by_role("button", name="Show").click()
    expect(page.locator(".timeline li")).to_contain_text(["flood"])
    expect(page.locator(".timeline li")).to_have_count(1)
    page.get_by_label("From").fill("2026-04-01")
    page.get_by_role("button", name="Show").click()
    expect(page.get_by_text("No stories from that place and period")).to_be_visible()


def test_text_is_marked_by_purpose_and_a_copy_leads_to_its_original(page):
    open_story(page, "flood")
    expect(page.locator("article .new").first).to_contain_text(FIRST_TOLL)
    expect(page.locator("article .background", has_text="last suffered")).to_be_visible()
    page.locator(".repeated:has-text('In 1998') + .origin").click()
    expect(page.locator(":target")).to_contain_text("last suffered a major flood in 1998")


def test_the_switch_hides_what_was_seen_in_any_wording_but_not_a_change(page, reader):
    reader.ask("Marrow Valley flood")
    reader.add(demo_articles(2))
    open_story(page, "flood")
    expect(page.locator(".text", has_text="Nine people died")).to_be_visible()
    page.get_by_role("switch").press("Enter")
    expect(page.get_by_role("switch")).to_be_checked()
    expect(page.locator(".text", has_text="nine people")).to_have_count(0)
    expect(page.locator(".text:has-text('killed twelve') + .change")).to_contain_text(FIRST_TOLL)


def test_a_story_that_is_marked_read_has_nothing_unseen(page, reader):
    open_story(page, "flood")
    page.get_by_role("button", name="Mark read").first.click()
    expect(page.locator("article:target footer")).to_contain_text("Read")
    page.get_by_role("button", name="Mark the story read").click()
    page.get_by_role("switch").click()
    expect(page.locator(".text")).to_have_count(0)
    assert reader.ask("Marrow Valley flood")["status"] == "nothing_new"


def open_story_of_two_pages(page, reader):
    lead = "The Orlen dam on the River Tay cracked during repairs to its northern spillway."
    reader.add(
        [
            {"title": "Orlen dam cracks", "text": f"{lead} Gauge {n} held.", "date": f"2026-05-{n}"}
            for n in range(10, 11 + ARTICLES_A_PAGE)
        ]
    )
    open_story(page, "Orlen")


@pytest.mark.parametrize("is_second", [False, True])
def test_marking_a_long_story_leaves_its_other_pages_unread(page, reader, is_second):
    open_story_of_two_pages(page, reader)
    if is_second:
        page.get_by_role("link", name="Later articles").click()
    page.get_by_role("button", name="Mark the story read").click()
    shown = 1 if is_second else ARTICLES_A_PAGE
    expect(page.get_by_role("button", name="Mark unread")).to_have_count(shown)
    expect(page.locator(".contents li", has_text="· read")).to_have_count(shown)


def test_a_copy_leads_to_an_original_on_an_earlier_page(page, reader):
    open_story_of_two_pages(page, reader)
    page.get_by_role("link", name="Later articles").click()
    expect(page.locator("article")).to_have_count(1)
    page.locator(".origin").first.click()
    expect(page.locator("article:has(:target)")).to_contain_text("10 May 2026")


def test_the_keyboard_alone_opens_a_story(page):
    for key in ("Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("switch")).to_be_visible()


def test_markup_stays_text_and_nothing_is_wider_than_a_phone(page, reader):
    title = "<script>alert(1)</script> [/ " + "W" * 80
    text = "The <b>mayor</b> spoke\x1b[31m to the council."
    reader.add([{"title": title, "text": text, "url": "javascript:alert(1)", "date": "2026-06-01"}])
    page.set_viewport_size({"width": 340, "height": 700})
    page.reload()
    assert page.locator("html").evaluate("page => page.scrollWidth") <= 340
    open_story(page, "<script>")
    expect(page.locator("h1")).to_have_text(title)
    expect(page.locator(".text")).to_have_text("The <b>mayor</b> spoke to the council.")
    expect(page.get_by_role("link", name="Open the source")).to_have_count(0)
    assert page.locator("html").evaluate("page => page.scrollWidth") <= 340


def test_marking_a_story_leaves_later_arrivals_unread_and_can_be_taken_back(page, reader):
    def unseen():
        return next(s["unseen"] for s in reader.get("/v1/stories")["items"] if s["id"] in page.url)

    open_story(page, "flood")
    expect(page.locator("article")).to_have_count(2)
    reader.add(demo_articles(2))
    page.get_by_role("button", name="Mark the story read").click()
    expect(page.get_by_role("button", name="Mark unread")).to_have_count(2)
    assert unseen() == 2
    page.get_by_role("button", name="Mark unread").last.click()
    expect(page.get_by_role("button", name="Mark unread")).to_have_count(1)
    page.get_by_role("button", name="Mark the story unread").click()
    expect(page.get_by_role("button", name="Mark unread")).to_have_count(0)
    assert unseen() == 4


def test_a_dossier_has_a_chart_and_uses_up_news_only_when_marked(page, reader):
    reader.add(demo_articles(2, 3))
    open_story(page, "flood")
    page.get_by_role("link", name="Dossier").click()
    expect(page.locator(".chart text").last).to_be_visible(timeout=60_000)
    expect(page.locator(".chart text", has_text="15")).to_have_count(1)
    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert reader.get("/v1/sessions")["items"] == []
    page.get_by_role("button", name="Mark as seen").click()
    expect(page.locator(".group li:not(.seen)")).to_have_count(0)
    page.locator(".group li:has-text('fifteen') a").first.click()
    expect(page.locator(":target")).to_contain_text("ifteen")


def test_a_topics_dossier_keeps_markup_as_text(page):
    page.set_viewport_size({"width": 340, "height": 700})
    for topic, shown in [
        ("ferry strike", "Where things stand"),
        ("<b>lunar</b>", "“<b>lunar</b>”"),
    ]:
        page.get_by_role("link", name="Tidings", exact=True).click()
        page.get_by_label("Topic").fill(topic)
        page.get_by_role("button", name="Open its dossier").click()
        expect(page.locator(".dossier")).to_contain_text(shown)
        assert page.locator("html").evaluate("page => page.scrollWidth") <= 340
