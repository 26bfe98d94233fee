import sys

import anyio
import psutil
from mcp import Client, StdioServerParameters, stdio_client

from tests.live import demo_articles


def over_stdio(api):
    environment = {"TIDINGS_URL": api.url, "TIDINGS_TOKEN": api.token}
    command = StdioServerParameters(
        command=sys.executable, args=["-m", "tui", "mcp"], env=environment
    )
    return Client(stdio_client(command))


async def test_the_six_tools(user):
    async with over_stdio(user) as client:
        tools = {tool.name for tool in (await client.list_tools()).tools}
        added = await client.call_tool("add", {"articles": demo_articles(1)})
        found = await client.call_tool("search", {"query": "shipwreck"})
        first = await client.call_tool("ask", {"query": "ferry strike"})
        second = await client.call_tool("ask", {"query": "more"})
        briefing = await client.call_tool("brief", {"peek": True})
        dossier = await client.call_tool("dossier", {"query": "flood", "outlet": "fable"})
        summary = await client.call_tool("summarize", {"articles": demo_articles(2), "words": 30})
        refused = await client.call_tool("ask", {"query": ""})

    assert tools == {"ask", "brief", "dossier", "summarize", "search", "add"}
    assert [result["status"] for result in added.structured_content["results"]] == ["added"] * 7
    assert "shipwreck" in found.structured_content["items"][0]["title"]
    assert "](https://" in first.content[0].text
    assert second.structured_content["taken"]["topic"] == "ferry strike"
    assert briefing.structured_content["items"]
    assert [outlet["name"] for outlet in dossier.structured_content["outlets"]] == ["Fable Wire"]
    assert "## Where things stand" in dossier.content[0].text
    assert 0 < len(summary.structured_content["text"].split()) <= 30
    assert refused.is_error
    assert "query" in refused.content[0].text


async def test_an_unknown_argument_is_refused_and_changes_nothing(reader):
    calls = {
        "ask": {"query": "ferry strike"},
        "brief": {},
        "dossier": {"query": "ferry strike"},
        "summarize": {"articles": demo_articles(2)},
        "search": {"query": "ferry"},
        "add": {"articles": demo_articles(2)},
    }
    async with over_stdio(reader) as client:
        for tool in (await client.list_tools()).tools:
            refused = await client.call_tool(tool.name, calls[tool.name] | {"peeek": True})
            assert refused.is_error
            assert "no argument peeek" in refused.content[0].text
            assert tool.input_schema["additionalProperties"] is False
    assert reader.get("/v1/sessions")["items"] == []
    assert len(reader.get("/v1/articles")["items"]) == 7


async def test_a_call_that_is_given_up_uses_up_no_news(reader, server):
    process = psutil.Process(server.process.pid)
    async with over_stdio(reader) as client:
        await client.call_tool("search", {"query": "ferry"})
        process.suspend()
        try:
            with anyio.move_on_after(0.5):
                await client.call_tool("ask", {"query": "ferry strike"})
            await client.list_tools()  # so it has heard of the cancellation
        finally:
            process.resume()
        with anyio.fail_after(60):
            while [session["turns"] for session in reader.get("/v1/sessions")["items"]] != [0]:
                await anyio.sleep(0.05)
    assert all(story["unseen"] for story in reader.get("/v1/stories")["items"])
