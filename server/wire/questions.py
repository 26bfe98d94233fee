"""What can be asked."""

from typing import Literal

from pydantic import Field, field_validator

from server.wire import limits
from server.wire.articles import Article
from server.wire.base import Body, Name, Names, Outlets, Text, Words, iso_8601

Method = Literal["default", "paper"]


class Scoped(Body):
    within: Name | Names | None = Field(None, alias="in", description="Only these collections.")
    feeds: Names = Field([], description="Only these feeds, by id.")
    articles: Names = Field([], description="Only these articles, by id.")
    stories: Names = Field([], description="Only these stories, by id.")
    outlets: Outlets = []


class Question(Scoped):
    query: Text
    details: str | None = Field(None, max_length=limits.MAX_DETAILS_CHARACTERS)
    words: Words | None = Field(None, description="100, unless the question names a length.")
    include_seen: bool = Field(False, description="Answers as for a new user.")
    peek: bool = Field(False, description="Records nothing, until the answer is committed.")
    method: Method = "default"
    explain: bool = Field(False, description="Adds subtopics, scores, cuts and `left_out`.")


class OneCallQuestion(Question):
    conversation: Name | None = Field(
        None, description="Any key; each has its own session. Without one, the latest session."
    )


class BriefingRequest(Scoped):
    since: Name | None = Field(
        None, description="A date, or a period such as `yesterday`; else the last briefing."
    )
    words: Words = 400
    peek: bool = False
    explain: bool = False
    quiet: bool = Field(False, description="For the command's sake; the reply is the same.")
    format: Literal["text", "markdown", "json"] = Field("json", description="As `quiet`.")


class DossierRequest(Scoped):
    query: Text | None = Field(None, description="The topic. Without one, all within the limits.")
    since: Name | None = Field(None, description="A date, or a period such as `yesterday`.")
    peek: bool = False
    explain: bool = Field(False, description="Adds each sentence's score and cuts.")
    conversation: Name | None = Field(None, description="As for a question.")


class SummaryRequest(Body):
    articles: list[Article] = Field(min_length=1, max_length=limits.MAX_ARTICLES_TO_SUMMARIZE)
    seen: list[Article] | None = Field(None, max_length=limits.MAX_ARTICLES_TO_SUMMARIZE)
    query: str | None = Field(None, max_length=limits.MAX_QUERY_CHARACTERS)
    details: str | None = Field(None, max_length=limits.MAX_DETAILS_CHARACTERS)
    words: Words = 100
    method: Method = "default"
    explain: bool = False

    @field_validator("articles", "seen")
    @classmethod
    def _check_dates(cls, articles: list[Article] | None) -> list[Article] | None:
        for position, article in enumerate(articles or ()):
            try:
                if article.date:
                    iso_8601(article.date)
            except ValueError:
                raise ValueError(f"the date of article {position} is not ISO 8601") from None
        return articles
