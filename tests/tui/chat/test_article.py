from server.wire.articles import Span
from tests.tui.driving import chat_of, driving, screen_text
from tests.tui.samples import ARTICLE
from tui.chat.widgets.article import ArticleView, Passage
from tui.chat.widgets.turn import TurnView


async def test_a_long_report_opens_at_the_cited_sentence(user):
    text = "\n\n".join(f"Pier {number} was inspected on\nMonday." for number in range(300))
    [added] = user.add([{"text": text}])
    start = text.index("Pier 200")
    async with driving(chat_of(user), size=(80, 24)) as chat:
        chat.app.post_message(TurnView.Cited([Passage(added["id"], start, start + 33)], 0))
        await chat.sees("▶ Pier 200 was inspected on Monday.")
        await chat.press("o")
        await chat.sees("no web address")

        unprintable = {"text": "\x07 ``Yes,''", "sentences": [span(0, 1), span(2, 10)]}
        view = chat.app.screen.query_one(ArticleView)
        view.show(ARTICLE.model_copy(update=unprintable), Passage("a"))
        await chat.sees('"Yes,"')
        assert "\x07" not in screen_text(chat.app)


def span(start, end):
    return Span(start=start, end=end, purpose="other")
