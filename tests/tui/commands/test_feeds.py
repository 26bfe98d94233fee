def test_follow_list_export_refresh_and_unfollow(owner, site, tmp_path):
    feed = f"{site.url}/feed.xml"
    assert "Following Harbour [Post]" in owner("follow", feed, "--private").stdout
    assert [row[1] for row in owner.rows("feeds") if feed in row] == ["ok"]
    (tmp_path / "feeds.opml").write_text(owner("feeds", "--opml").stdout)
    owner("unfollow", feed)
    assert "Following" in owner("follow", tmp_path / "feeds.opml", "--private").stdout

    site.pages.clear()
    assert "404" in owner("refresh", feed, code=1).stderr
    assert "No longer following" in owner("unfollow", "Harbour [Post]").stdout


def test_a_missing_list_is_named(tidings):
    assert "none.opml" in tidings("follow", "none.opml", code=1).stderr
