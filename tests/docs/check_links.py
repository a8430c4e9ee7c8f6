"""Usage: check_links.py PAGE... Checks that each relative link leads to a file, and each anchor to a heading in it."""

import re
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

FENCED = re.compile(r"^(`{3,}).*?^\1$", re.M | re.S)
CODE = re.compile(r"`[^`\n]*`")
LINK = re.compile(r"\]\(([^)\s]+)\)")
HEADING = re.compile(r"^#+ (.*)$", re.M)


def prose(page):
    """The page with its code blocks emptied, and its lines where they were."""
    return FENCED.sub(lambda block: "\n" * block[0].count("\n"), page.read_text(encoding="utf-8"))


def anchors(page):
    """Spelled as GitHub spells them."""
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in HEADING.findall(prose(page))}


def faults(page):
    for number, line in enumerate(prose(page).splitlines(), 1):
        for link in LINK.findall(CODE.sub("", line)):
            url = urlsplit(link)
            if url.scheme:
                continue
            target = page.parent / unquote(url.path) if url.path else page
            if not target.exists():
                yield f"{page}:{number}: {link}: no such file"
            elif url.fragment and url.fragment not in anchors(target):
                yield f"{page}:{number}: {link}: no such heading"


sys.exit("\n".join(fault for name in sys.argv[1:] for fault in faults(Path(name))) or None)
