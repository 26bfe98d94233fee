import psutil

from tests.live import demo_articles
from tests.tui.driving import chat_of, driving
from tests.tui.samples import HOSTILE, HOSTILE_AS_SHOWN
from tui.chat.conversation import PAGE_TURNS


async def test_from_a_question_to_its_source_and_what_was_left_out(reader):
    async with driving(chat_of(reader), size=(80, 24)) as chat:
        await chat.sees("4 stories with news")
        first = await chat.ask("Lake Orrin shipwreck in 40 words")
        await chat.sees("[1] Make-Believe Post · Mon 2 Mar 2026")
        await chat.sees("3 stories with news")
        await chat.press("ctrl+y")
        assert f"]({first.sentences[0].sources[0].url})" in chat.app.clipboard

        await chat.ask("Lake Orrin shipwreck")
        await chat.press("ctrl+l")
        await chat.sees("repeats:")
        await chat.press("escape", "shift+tab", "enter")
        await chat.sees("▶")
        await chat.press("r")
        await chat.sees("Marked as read")
    assert reader.ask("more")["status"] == "nothing_new"


async def test_the_mouse_opens_citations_and_stories(reader):
    async with driving(chat_of(reader)) as chat:
        await chat.click("Divers find medieval")
        await chat.click("a Ask")
        await chat.click("[1] Make-Believe Post")
        await chat.sees("https://make-believe-post.example")
        await chat.click("esc Close")
        await chat.click("[1] Mon")
        await chat.sees("▶")


async def test_escape_cancels_a_question_and_uses_up_no_news(reader, server):
    unseen = reader.ask("ferry strike", peek=True)["text"]
    async with driving(chat_of(reader)) as chat:
        await chat.sees("4 stories with news")
        process = psutil.Process(server.process.pid)
        process.suspend()
        try:
            await chat.send("ferry strike")
            await chat.sees("Escape cancels")
            await chat.press("escape")
            await chat.until(lambda: chat.draft == "ferry strike")
        finally:
            process.resume()
        assert (await chat.ask("")).text == unseen


async def test_counts_follow_arrivals_and_marking_read(reader):
    async with driving(chat_of(reader)) as chat:
        await chat.sees("4 stories with news")
        await chat.press("ctrl+s", "r")
        await chat.sees("3 stories with news")
        reader.add(demo_articles(2))
        await chat.sees("4 stories with news")
        await chat.press("m")
        await chat.sees("Muted")
    assert len(reader.get("/v1/mutes")["items"]) == 1


async def test_history_and_completion(user):
    user.ask("an earlier question")
    async with driving(chat_of(user)) as chat:
        await chat.until(lambda: chat.app.main.prompt.history)
        await chat.type("a draft")
        await chat.press("up")
        assert chat.draft == "an earlier question"
        await chat.press("down")
        assert chat.draft == "a draft"
        await chat.press("ctrl+u", "/", "f", "down", "up", "tab")
        assert chat.draft == "/follow "
        await chat.press("ctrl+u", "/", "t", "h", "enter")
        await chat.until(lambda: not chat.app.current_theme.dark)
        await chat.send("/nonsense")
        await chat.sees("There is no command /nonsense")


async def test_sessions_are_searched_renamed_resumed_by_the_page_and_deleted(reader):
    for number in range(PAGE_TURNS + 1):
        reader.ask(f"lunar cheese {number}", conversation="long")
    reader.ask("ferry strike", conversation="short")
    async with driving(chat_of(reader)) as chat:
        await chat.press("ctrl+r")
        await chat.sees("2 sessions")
        await chat.type("lunar")
        await chat.sees("1 session")
        await chat.press("f2")
        await chat.send("Lunar notes")
        await chat.misses("lunar cheese 0")
        await chat.press("enter")
        await chat.sees(f"❯ lunar cheese {PAGE_TURNS}")
        assert len(chat.answers) == PAGE_TURNS
        await chat.press("pageup", "pageup")
        await chat.click("Show earlier turns")
        await chat.until(lambda: len(chat.answers) == PAGE_TURNS + 1)

        await chat.press("ctrl+r")
        await chat.type("notes")
        await chat.sees("1 session")
        await chat.press("ctrl+d", "y")
        await chat.sees("0 sessions")
        await chat.press("escape")
        await chat.sees("What would you like to know?")


async def test_other_peoples_text_stays_text_on_every_screen(user):
    text = f"The harbour master resigned on Monday {HOSTILE} after the storm."
    user.add([{"text": text, "title": HOSTILE, "outlet": "[/b]", "url": "https://x.example/[/"}])
    async with driving(chat_of(user), size=(200, 30)) as chat:
        await chat.sees("[/ He said [the mayor] lied")
        await chat.ask("harbour master [/")
        for keys in (["ctrl+o"], ["escape", "ctrl+s", "enter"]):
            await chat.press(*keys)
            await chat.until(lambda: chat.app.screen is not chat.app.main)
            await chat.sees(HOSTILE_AS_SHOWN)
        await chat.press("m")
        await chat.sees("Muted “[/ He said")
        await chat.press("ctrl+r")
        await chat.sees("1 session")


async def test_it_goes_on_when_its_session_is_deleted_elsewhere(reader):
    async with driving(chat_of(reader)) as chat:
        first = await chat.ask("ferry strike")
        reader.call("DELETE", f"/v1/sessions/{first.session}")
        assert (await chat.ask("shipwreck")).session != first.session


async def test_a_long_answer_is_in_paragraphs_whose_citations_open(user):
    user.add(demo_articles(1, 2, 3))
    async with driving(chat_of(user)) as chat:
        answer = await chat.ask("Marrow Valley flood in 300 words")
        await chat.sees("[1]")
        assert len(chat.app.main.query("ParagraphView")) == len(answer.paragraphs) > 1
        await chat.press("shift+tab", "enter")
        await chat.sees("▶")
