import sys

from mcp import Client, StdioServerParameters

from tests.live import demo_articles


async def test_the_five_tools_over_stdio(user):
    command = StdioServerParameters(
        command=sys.executable,
        args=["-m", "tui", "mcp"],
        env={"TIDINGS_URL": user.url, "TIDINGS_TOKEN": user.token},
    )
    async with Client(command) as client:
        tools = {tool.name for tool in (await client.list_tools()).tools}
        added = await client.call_tool("add", {"articles": demo_articles(1)})
        found = await client.call_tool("search", {"query": "shipwreck"})
        first = await client.call_tool("ask", {"query": "ferry strike"})
        second = await client.call_tool("ask", {"query": "more"})
        briefing = await client.call_tool("brief", {"peek": True})
        summary = await client.call_tool("summarize", {"articles": demo_articles(2), "words": 30})
        refused = await client.call_tool("ask", {"query": ""})

    assert tools == {"ask", "brief", "summarize", "search", "add"}
    assert [result["status"] for result in added.structured_content["results"]] == ["added"] * 7
    assert "shipwreck" in found.structured_content["items"][0]["title"]
    assert "](https://" in first.content[0].text
    assert second.structured_content["taken"]["topic"] == "ferry strike"
    assert briefing.structured_content["items"]
    assert 0 < len(summary.structured_content["text"].split()) <= 30
    assert refused.is_error
    assert "query" in refused.content[0].text
