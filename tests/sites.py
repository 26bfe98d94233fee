"""Web sites on loopback, for the server to fetch from."""

import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass(frozen=True)
class Reply:
    body: str | bytes = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    stall: bool = False  # sends its headers, then nothing


def redirect(location, status=302):
    return Reply(status=status, headers={"Location": location})


def rss(*items, title="Harbour Post"):
    fields = ("".join(f"<{k}>{escape(v)}</{k}>" for k, v in item.items()) for item in items)
    body = "".join(f"<item>{item}</item>" for item in fields)
    return f'<rss version="2.0"><channel><title>{title}</title>{body}</channel></rss>'


def page(*paragraphs):
    body = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    return f"<html><head><title>News</title></head><body><article>{body}</article></body></html>"


class Site(ThreadingHTTPServer):
    """`pages` maps a path to a body, a `Reply`, or a function of the request's headers."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}"
        self.pages = {}
        self.asked = []
        self.closing = threading.Event()

    def serve(self, path, reply):
        self.pages[path] = reply
        return self.url + path


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        reply = self.server.pages.get(self.path.partition("?")[0], Reply(status=404))
        reply = reply(self.headers) if callable(reply) else reply
        reply = reply if isinstance(reply, Reply) else Reply(reply)
        with suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in reply.headers.items():
                self.send_header(name, value)
            self.end_headers()
            if reply.stall:
                self.server.closing.wait()
            self.wfile.write(reply.body.encode() if isinstance(reply.body, str) else reply.body)

    def log_message(self, *_):
        pass


@contextmanager
def running_site():
    with Site() as site:
        threading.Thread(target=site.serve_forever, args=(0.01,)).start()
        try:
            yield site
        finally:
            site.closing.set()
            site.shutdown()
