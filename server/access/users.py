"""Users and their tokens. Only the owner's token is kept as it is, for the owner's commands."""

import hashlib
import secrets
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel, ValidationError

from assistant.dates import now
from assistant.errors import NotFoundError, StorageError
from assistant.library import COMMON, Scope
from server.errors import ConflictError, ForbiddenError, UnauthorizedError
from sessions.disk import write_atomically

USERS_FILE = "users.json"
OWNER_TOKEN_FILE = "owner.token"
FORMAT = 2
OWNER = "owner"
ID_DIGITS = 24


@dataclass(frozen=True)
class User:
    id: str  # names their history, and is the owner of their private articles
    name: str
    is_service: bool = False

    @property
    def is_owner(self) -> bool:
        return self.id == OWNER

    @property
    def account(self) -> str:
        """The id of the token's holder: their own, or their service's."""
        return account_of(self.id)

    @property
    def readable(self) -> Scope:
        return Scope((COMMON, self.id))

    @property
    def writable(self) -> Scope:
        return self.readable if self.is_owner else Scope((self.id,))

    def article_owner(self, private: bool = False) -> str:
        """Of the articles that they add."""
        return COMMON if self.is_owner and not private else self.id

    def reader(self, name: str) -> "User":
        """One of a service's readers, who needs no record: the id follows from the two names."""
        if not self.is_service:
            raise ForbiddenError("Only a service's token may name a reader in Tidings-User.")
        return User(f"{self.id}-{_digest(name)[:ID_DIGITS]}", f"{self.name}/{name}")


@dataclass(frozen=True)
class Replacement:
    when: str
    token_hash: str | None  # of the token before; none if that had been revoked


@dataclass(frozen=True)
class Account:
    name: str
    service: bool
    created: str
    token_hash: str | None
    id: str = ""
    replacements: tuple[Replacement, ...] = ()

    @property
    def revoked(self) -> bool:
        return self.token_hash is None


class UsersFile(BaseModel):
    format: int = FORMAT
    accounts: list[Account] = []


class Users:
    def __init__(self, home: Path) -> None:
        self._path = home / USERS_FILE
        self._adopt({account.id: account for account in _read_accounts(self._path)})
        token_file = home / OWNER_TOKEN_FILE
        if not token_file.exists():
            write_atomically(token_file, _new_token().encode())
        self.owner_token = token_file.read_text().strip()

    def authenticate(self, token: str) -> User:
        digest = _digest(token)
        if token and digest == _digest(self.owner_token):
            return User(OWNER, OWNER)
        if account := self._by_token.get(digest):
            return User(account.id, account.name, account.service)
        if when := self._replaced.get(digest):
            raise UnauthorizedError(
                f"The server's owner replaced this token on {when[:10]} at {when[11:16]} UTC. "
                "Whoever has the new one can read this user's history."
            )
        raise UnauthorizedError("Send a valid token, as `Authorization: Bearer TOKEN`.")

    def account(self, user: User) -> Account | None:
        """A service's reader has the service's; the owner has none."""
        return self._by_id.get(user.account)

    def is_active(self, id: str) -> bool:
        """A service's readers are revoked with it."""
        account = self._by_id.get(account_of(id))
        return not account.revoked if account else id == OWNER

    def add(self, name: str, service: bool) -> str:
        """Return the token of a new user, who has nothing of an earlier user of that name."""
        if name == OWNER or (name in self.accounts and not self.accounts[name].revoked):
            raise ConflictError(f"The user {name} exists. `tidings user renew` gives a new token.")
        token = _new_token()
        self._save(Account(name, service, now(), _digest(token), secrets.token_hex(ID_DIGITS // 2)))
        return token

    def renew(self, name: str) -> str:
        """Return a new token for the same user. It stays on record, for that user to see."""
        account, token = self._named(name), _new_token()
        replacements = (*account.replacements, Replacement(now(), account.token_hash))
        self._save(replace(account, token_hash=_digest(token), replacements=replacements))
        return token

    def revoke(self, name: str) -> None:
        self._save(replace(self._named(name), token_hash=None))

    def revoked(self, name: str) -> list[Account]:
        """All who had the name, since it may have been given again."""
        self._named(name)
        if found := [a for a in self._by_id.values() if a.name == name and a.revoked]:
            return found
        raise ConflictError(
            f"The user {name} has a valid token. `tidings user revoke` comes first."
        )

    def delete(self, account: Account) -> None:
        self._write({id: kept for id, kept in self._by_id.items() if id != account.id})

    def _named(self, name: str) -> Account:
        if name not in self.accounts:
            raise NotFoundError(f"There is no user named {name}.")
        return self.accounts[name]

    def _save(self, account: Account) -> None:
        self._write(self._by_id | {account.id: account})

    def _write(self, accounts: dict[str, Account]) -> None:
        content = UsersFile(accounts=list(accounts.values())).model_dump_json(indent=2)
        write_atomically(self._path, content.encode())
        self._adopt(accounts)

    def _adopt(self, by_id: dict[str, Account]) -> None:
        self._by_id = by_id
        self.accounts = {account.name: account for account in by_id.values()}  # the latest of each
        self._by_token = {account.token_hash: account for account in by_id.values()}
        self._replaced = {r.token_hash: r.when for a in by_id.values() for r in a.replacements}


def account_of(user_id: str) -> str:
    return user_id.partition("-")[0]


def _read_accounts(path: Path) -> list[Account]:
    if not path.exists():
        return []
    try:
        saved = UsersFile.model_validate_json(path.read_bytes())
    except ValidationError:
        raise StorageError(f"{path} is damaged, or is from a newer Tidings.") from None
    if saved.format > FORMAT:
        raise StorageError(f"{path} is from a newer Tidings. Upgrade to open it.")
    if saved.format == 1:  # in which a user's id followed from their name
        return [replace(a, id=_digest(a.name)[:ID_DIGITS]) for a in saved.accounts]
    return saved.accounts


def _new_token() -> str:
    return f"tdg_{secrets.token_urlsafe(32)}"


def _digest(text: str) -> str:
    # Tokens are 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
