"""The server's state, its users and its backups."""

from collections.abc import Iterator

from server.wire.base import Done, Page
from server.wire.operating import NewUser, ServerStatus, SignInLink, User, UserWithToken
from tui.client.launcher import wait_until_stopped
from tui.client.servers import LocalServer
from tui.client.transport import Request, Resource, route


class Operating(Resource):
    def status(self) -> ServerStatus:
        return self.http.call("GET", "/v1/status", ServerStatus)

    def stop(self) -> None:
        """A local server has let go of its home by the time this returns."""
        self.http.call("POST", "/v1/stop", Done)
        if isinstance(self.http.server, LocalServer):
            wait_until_stopped(self.http.server.home)

    def backup(self) -> Iterator[bytes]:
        """A zip file of the home, piece by piece."""
        return self.http.chunks(Request("GET", "/v1/backup"))

    def browser_link(self) -> str:
        return self.http.call("POST", "/v1/web/link", SignInLink).url

    def add_user(self, user: NewUser) -> UserWithToken:
        return self.http.call("POST", "/v1/users", UserWithToken, user)

    def renew(self, name: str) -> UserWithToken:
        return self.http.call("POST", route("/v1/users/{}/token", name), UserWithToken)

    def users(self) -> list[User]:
        return self.http.everything("/v1/users", Page[User])

    def revoke(self, name: str) -> Done:
        return self.http.call("DELETE", route("/v1/users/{}", name), Done)

    def erase_user(self, name: str) -> Done:
        return self.http.call("DELETE", route("/v1/users/{}/data", name), Done)
