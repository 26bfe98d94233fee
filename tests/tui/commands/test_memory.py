import re

import pytest


def test_watch_list_and_remove(tidings):
    tidings("watch", "ferry", "strike")
    assert [topic for _, topic in tidings.rows("watch")] == ["ferry strike"]
    tidings("watch", "--remove", "Ferry Strike")
    assert "not on the list" in tidings("watch", "--remove", "ferry strike", code=1).stderr


def test_a_muted_outlet_stays_out_of_briefings_until_unmuted(tidings, reader):
    tidings("mute", "--outlet", "Make-Believe Post")
    assert "Make-Believe" not in tidings("brief", "--peek").stdout
    tidings("mute", "--remove", "--outlet", "Make-Believe Post")
    assert "Make-Believe" in tidings("brief", "--peek").stdout


def test_undo_and_forget_make_news_unseen(tidings, reader):
    first = tidings.json("ask", "ferry strike")["text"]
    tidings("undo")
    assert tidings.json("ask", "ferry strike")["text"] == first
    assert "backups" in tidings("forget", "ferry strike").stdout
    assert tidings.json("ask", "ferry strike")["text"] == first


def test_read_all_clears_the_backlog(tidings, reader):
    assert "7 articles" in tidings("read", "--all").stdout
    assert tidings.rows("stories", "--unseen") == []


def test_read_and_forget_must_be_told_what(tidings):
    assert "--all" in tidings("read", code=2).stderr
    assert "--all" in tidings("forget", code=2).stderr


def test_a_read_mark_can_be_taken_back(tidings, reader):
    tidings("read", "--all")
    assert "7 articles as unread" in tidings("read", "--all", "--undo").stdout
    assert len(tidings.rows("stories", "--unseen")) == 4


def test_forget_can_list_what_it_would_erase(tidings, reader):
    for topic in ("ferry strike", "Voltara recall"):
        tidings("ask", topic)
    listed, notice = tidings("forget", "ferry", "--preview").stdout.splitlines()
    assert listed.endswith("ferry strike")
    assert "would erase 1 turn" in notice
    assert tidings.json("sessions", "list")["items"][0]["turns"] == 2


def test_a_watch_is_previewed_refined_and_listed(tidings, reader):
    preview = tidings("watch", "industrial action", "--preview").stdout
    assert "ferr" in preview.lower() and not tidings.rows("watch")
    tidings("watch", "Voltara", "--also", "shipwrecks", "--not", "football")
    assert [row[1:] for row in tidings.rows("watch")] == [["Voltara", "shipwrecks", "football"]]
    assert "go with a TOPIC" in tidings("watch", "--also", "floods", code=2).stderr


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_quiet_watches_share_a_line_that_says_what_was_checked(tidings, reader, form):
    for topic in ("volcanoes", "Marrow Valley flood", "chess"):
        tidings("watch", topic)
    [line] = [e for e in tidings("brief", "--format", form).stdout.splitlines() if "No change" in e]
    assert re.fullmatch(
        r"No change in \d+ unread articles on: .*volcanoes \(nearest: “.+ · .*chess.*", line
    )
