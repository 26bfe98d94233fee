"""The zip files that Word and Excel save."""

import zipfile

from assistant.errors import BadInputError
from assistant.formats.files import File
from assistant.formats.limits import MAX_UNZIPPED_BYTES, check_size


def is_workbook(file: File) -> bool:
    """Or else it is a Word document. Any other zip, and one that unpacks too far, is refused."""
    file.check_size()
    with zipfile.ZipFile(file.stream) as archive:
        parts = archive.infolist()
    folders = {part.filename.partition("/")[0] for part in parts if part.filename.endswith(".xml")}
    if not folders & {"word", "xl"}:
        raise BadInputError("neither .docx nor .xlsx; unpack a zip, or save it as one of those")
    check_size(sum(part.file_size for part in parts), MAX_UNZIPPED_BYTES, "the unpacked file")
    return "word" not in folders
