"""Where a sheet's cells lead. openpyxl gives only their labels when it reads a row at a time."""

import re
from typing import Any

from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse

CELL, FORMULA, LINK = (f"{{{SHEET_MAIN_NS}}}{name}" for name in ("c", "f", "hyperlink"))
LINK_FORMULA = re.compile(r'(?i)HYPERLINK\(\s*"([^"]+)"\s*[,;)]')


def links_in(sheet: Any) -> dict[tuple[int, int], str]:
    """By row and column, each from 1."""
    archive, path = sheet.parent._archive, sheet._worksheet_path
    has_relations = get_rels_path(path) in archive.namelist()
    relations = get_dependents(archive, get_rels_path(path)) if has_relations else ()
    targets = {relation.Id: relation.Target for relation in relations}
    links = {}
    with archive.open(path) as source:
        for _, element in iterparse(source):
            if element.tag == LINK and (target := targets.get(element.get(f"{{{REL_NS}}}id"))):
                anchor = element.get("location")
                links[element.get("ref", "")] = f"{target}#{anchor}" if anchor else target
            elif element.tag == CELL and (
                found := LINK_FORMULA.match(element.findtext(FORMULA, ""))
            ):
                links[element.get("r", "")] = found[1]
            if element.tag != FORMULA:
                element.clear()
    return {coordinate_to_tuple(at.partition(":")[0]): link for at, link in links.items() if at}
