"""A web page that a browser saved as one file (MHTML), which is packed as mail is."""

import io
from dataclasses import replace

from assistant.errors import BadInputError
from assistant.formats.files import File, Reading
from assistant.formats.links import web_address, without_password
from assistant.formats.mail import header, message_in
from assistant.formats.pages import read_page


def read_saved_page(file: File) -> Reading:
    """The file's own date is when it was saved. Of its other parts, only style sheets count."""
    message = message_in(file)
    page = message.get_body(("html",))
    if page is None:
        raise BadInputError("the saved page has no HTML in it")
    sheets = {
        header(part, "content-location"): part.get_payload(decode=True).decode(errors="replace")
        for part in message.walk()
        if part.get_content_type() == "text/css"
    }
    yield from read_page(
        replace(
            file,
            stream=io.BytesIO(page.get_payload(decode=True)),
            url=without_password(web_address(header(page, "content-location"))) or file.url,
            charset=page.get_content_charset(""),
        ),
        sheets,
    )
