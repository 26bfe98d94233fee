"""A consistent copy of a live home."""

import asyncio
import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from assistant.library import backup
from server.access.users import USERS_FILE
from server.calls import Services
from server.home import HISTORY_FOLDER, LIBRARY_FILE
from server.settings import SETTINGS_FILE


async def write_backup(services: Services, folder: Path) -> Path:
    """The owner's token is left out: a restored home makes a new one."""
    copy = folder / "home"
    copy.mkdir()
    # History first, so that the library's copy holds every article that it cites.
    await services.histories.backup(copy / HISTORY_FOLDER)
    await services.pool.background.on_library(backup, copy / LIBRARY_FILE)
    for name in (USERS_FILE, SETTINGS_FILE):
        if (file := services.settings.home / name).exists():
            shutil.copy(file, copy)
    archive = folder / "backup.zip"
    await asyncio.to_thread(_zip, copy, archive)
    return archive


def _zip(folder: Path, archive: Path) -> None:
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as zipped:
        for path in sorted(folder.rglob("*")):
            zipped.write(path, path.relative_to(folder))
