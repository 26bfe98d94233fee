"""The tags of a blog's engine, in its exports, its feeds and its source files."""

import json
from html import escape

import pytest

from assistant.formats import read

FIRST, LAST = "The mill reopened on Monday.", "Forty people will work there."
FILES = {
    "a.json": lambda post: json.dumps({"content": post}),
    "b.json": lambda post: json.dumps({"content": f"<h2></h2>{post}"}),
    "a.md": lambda post: post,
    "a.xml": lambda post: (
        f"<rss><channel><item><description>{escape(post)}</description></item></channel></rss>"
    ),
}


def paragraphs(name, post):
    (article,) = read(name, FILES[name](post).encode())
    return article.text.split("\n\n")


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    "code",
    [
        '[caption id="a9" width="300"]<img src="a.jpg" /> The mayor in 2019.[/caption]',
        '[gallery ids="1,2"]',
        "[embed]https://video.example/1[/embed]",
        '{{< figure src="a.jpg" caption="The mayor" >}}',
        "{{< highlight go >}}x := 1{{< /highlight >}}",
        '{% include picture.html name="a" %}',
        "{% comment %}Check this.{% endcomment %}",
    ],
)
def test_they_are_left_out(name, code):
    found = paragraphs(name, f"{FIRST}\n\n{code}\n\n{LAST}")
    assert [text.strip() for text in found if text.strip()] == [FIRST, LAST]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    "post",
    [
        f"[vc_row][vc_column_text]{FIRST}[/vc_column_text][/vc_row]",
        f"{{{{% note %}}}}{FIRST}{{{{% /note %}}}}",
        f"[caption]{FIRST}[/caption]",
        FIRST.replace("Monday", "[s]Sunday[/s][b]Monday[/b]"),
    ],
)
def test_the_words_that_they_show_stay(name, post):
    assert paragraphs(name, post) == [FIRST]


@pytest.mark.parametrize("name", FILES)
def test_a_writers_brackets_stay(name):
    post = "He said [the mayor] was rite [sic] about the [video] trial [mean age=45]."
    assert paragraphs(name, post) == [post]


@pytest.mark.parametrize(
    ("name", "code"), [("a.md", "`{% raw %}`"), ("a.xml", "<code>{% raw %}</code>")]
)
def test_a_tag_that_is_shown_as_code_stays(name, code):
    assert paragraphs(name, f"Write {code} first.") == ["Write {% raw %} first."]
