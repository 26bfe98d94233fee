"""Every setting: from flags, else `TIDINGS_*` variables, else `settings.toml` in the home."""

import ipaddress
import os
import tomllib
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict

from assistant.answers import Method
from assistant.errors import BadInputError
from server.logs import log
from server.validation import explain
from server.wire.launch import LOG_FILE

SETTINGS_FILE = "settings.toml"
PREFIX = "TIDINGS_"
CLIENTS_SETTINGS = {"url", "token"}


def _anchored(name: Path | str) -> Path | str:
    """The server works in its home, so a folder beside the command needs its full path."""
    path = Path(name).expanduser()
    return type(name)(path.absolute()) if path.exists() else name


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_nested_delimiter="__", env_ignore_empty=True, frozen=True
    )

    home: Path
    background: bool = False
    host: str = Field("127.0.0.1", min_length=1)
    port: int = Field(8417, ge=0, le=65535)
    allowed_hosts: list[str] = []
    workers: int = Field(min(2, os.cpu_count() or 1), ge=1, le=64)
    idle_seconds: float = Field(1800, gt=0)
    worker_idle_seconds: float = Field(600, gt=0)
    requests_per_minute: int = Field(6000, ge=1)
    queue: int = Field(512, ge=2)
    threading: Method = Method.DEFAULT
    encoder: Annotated[Path, AfterValidator(_anchored)] | None = None
    parsers: dict[str, Annotated[str, AfterValidator(_anchored)]] = {}

    @property
    def log_file(self) -> Path | None:
        return self.home / LOG_FILE if self.background else None


def load_settings(home: Path, **flags: Any) -> Settings:
    file = home / SETTINGS_FILE
    flags["home"] = home
    try:
        written = tomllib.loads(file.read_text("utf-8-sig")) if file.exists() else {}
        if flags.get("background"):
            written.setdefault("port", 0)  # nobody asked for this server, so it takes no one's port
        settings = Settings(**written | EnvSettingsSource(Settings)() | flags)
    except ValidationError as error:
        raise BadInputError(f"Bad setting in {file} or {PREFIX}*: {explain(error)}") from None
    except ValueError as error:
        raise BadInputError(f"Cannot read the settings in {file} or {PREFIX}*: {error}") from None
    if "host" not in flags and not is_loopback(settings.host):
        raise BadInputError(f"Listening on {settings.host} takes the flag --host.")
    _warn_of_unknown_variables()
    return settings


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _warn_of_unknown_variables() -> None:
    # Not an error: the environment is shared with scripts that have their own use for the prefix.
    known = Settings.model_fields.keys() | CLIENTS_SETTINGS
    for name in os.environ:
        if (
            name.startswith(PREFIX)
            and name.removeprefix(PREFIX).split("__")[0].lower() not in known
        ):
            log.warning("%s is not a setting, and is ignored.", name)
