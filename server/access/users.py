"""Users and their tokens. Only the owner's token is kept as it is, for the owner's commands."""

import hashlib
import secrets
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel, ValidationError

from assistant.dates import now
from assistant.errors import NotFoundError, StorageError
from assistant.library.scope import COMMON
from server.errors import ConflictError, ForbiddenError, UnauthorizedError
from sessions.storage import write_atomically

USERS_FILE = "users.json"
OWNER_TOKEN_FILE = "owner.token"
FORMAT = 1
OWNER = "owner"
ID_DIGITS = 24


@dataclass(frozen=True)
class User:
    id: str  # names their history and their private shelf
    name: str
    is_service: bool = False

    @property
    def is_owner(self) -> bool:
        return self.id == OWNER

    @property
    def shelves(self) -> tuple[str, ...]:
        """Where the articles lie that they may read."""
        return (COMMON, self.id)

    @property
    def own_shelves(self) -> tuple[str, ...]:
        """Where the articles lie that they may alter."""
        return self.shelves if self.is_owner else (self.id,)

    def shelf(self, private: bool = False) -> str:
        """Where the articles go that they add."""
        return COMMON if self.is_owner and not private else self.id

    def reader(self, name: str) -> "User":
        """One of a service's readers, who needs no record: the id follows from the two names."""
        if not self.is_service:
            raise ForbiddenError("Only a service's token may name a reader in Tidings-User.")
        return User(f"{self.id}-{_digest(name)[:ID_DIGITS]}", f"{self.name}/{name}")


@dataclass(frozen=True)
class Account:
    name: str
    service: bool
    created: str
    token_hash: str | None

    @property
    def revoked(self) -> bool:
        return self.token_hash is None


class UsersFile(BaseModel):
    format: int = FORMAT
    accounts: list[Account] = []


class Users:
    def __init__(self, home: Path) -> None:
        self._path = home / USERS_FILE
        self._adopt({account.name: account for account in _read_accounts(self._path)})
        token_file = home / OWNER_TOKEN_FILE
        if not token_file.exists():
            write_atomically(token_file, _new_token().encode())
        self.owner_token = token_file.read_text().strip()

    def authenticate(self, token: str) -> User:
        digest = _digest(token)
        if token and digest == _digest(self.owner_token):
            return User(OWNER, OWNER)
        if account := self._by_token.get(digest):
            return _named(account.name, account.service)
        raise UnauthorizedError("Send a valid token, as `Authorization: Bearer TOKEN`.")

    def is_active(self, id: str) -> bool:
        """A service's readers are revoked with it."""
        return id.partition("-")[0] in self._active

    def add(self, name: str, service: bool) -> str:
        """Return the new token. A revoked user who is added again keeps their memory."""
        if name == OWNER or (name in self.accounts and not self.accounts[name].revoked):
            raise ConflictError(f"The user {name} exists. For a new token, revoke them first.")
        token = _new_token()
        self._save(Account(name, service, now(), _digest(token)))
        return token

    def revoke(self, name: str) -> None:
        if name not in self.accounts:
            raise NotFoundError(f"There is no user named {name}.")
        self._save(replace(self.accounts[name], token_hash=None))

    def _save(self, account: Account) -> None:
        accounts = self.accounts | {account.name: account}
        content = UsersFile(accounts=list(accounts.values())).model_dump_json(indent=2)
        write_atomically(self._path, content.encode())
        self._adopt(accounts)

    def _adopt(self, accounts: dict[str, Account]) -> None:
        self.accounts = accounts
        self._by_token = {account.token_hash: account for account in accounts.values()}
        self._active = {OWNER} | {_named(a.name).id for a in accounts.values() if not a.revoked}


def _read_accounts(path: Path) -> list[Account]:
    if not path.exists():
        return []
    try:
        saved = UsersFile.model_validate_json(path.read_bytes())
    except ValidationError:
        raise StorageError(f"{path} is damaged, or is from a newer Tidings.") from None
    if saved.format > FORMAT:
        raise StorageError(f"{path} is from a newer Tidings. Upgrade to open it.")
    return saved.accounts


def _named(name: str, is_service: bool = False) -> User:
    return User(_digest(name)[:ID_DIGITS], name, is_service)


def _new_token() -> str:
    return f"tdg_{secrets.token_urlsafe(32)}"


def _digest(text: str) -> str:
    # Tokens are 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
