"""Templates, and how they show dates and text."""

import asyncio
from functools import cache
from typing import TYPE_CHECKING

from aiohttp import web

from assistant.dates import moment
from assistant.lang.cleaning import tidy
from server.wire.text import counted, is_web_address, spelt_day

if TYPE_CHECKING:
    from jinja2 import Environment

ROOT = "/web"


async def render(template: str, status: int = 200, **values: object) -> web.Response:
    html = await filled(template, **values)
    return web.Response(text=html, status=status, content_type="text/html")


async def filled(template: str, **values: object) -> str:
    # A long report makes a long page, and the first page compiles the templates.
    return await asyncio.to_thread(lambda: _templates().get_template(template).render(values))


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader("server.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals["root"] = ROOT
    templates.filters |= {"day": _day, "when": _when, "tidy": tidy, "counted": counted}
    templates.tests["web_address"] = is_web_address
    return templates


def _day(date: str | None) -> str:
    return spelt_day(moment(date)) if date else "Undated"


def _when(date: str | None) -> str:
    return f"{_day(date)}, {moment(date):%H:%M %Z}" if date and "T" in date else _day(date)
