"""Every relative link, picture and anchor in the repository's Markdown resolves."""

import re
from collections import Counter
from functools import cache
from itertools import chain
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from tests.support.commands import ROOT

PARSER = MarkdownIt().enable("table")
FOLDERS = (
    "benchmarks",
    "docs",
    "examples",
    "firmware",
    "hardware",
    "host",
    "services",
    "tests",
    "tools",
)
PAGES = sorted(chain(ROOT.glob("*.md"), *((ROOT / name).rglob("*.md") for name in FOLDERS)))
# Its links are relative to the rule book, which includes it and is checked instead.
PAGES.remove(ROOT / "host/chalker/games/preamble.md")


def links(page):
    """The target of every link and picture on a page."""
    blocks = PARSER.parse(page.read_text("utf-8"))
    tokens = [token for block in blocks for token in block.children or ()]
    return [token.attrs[key] for token in tokens for key in ("href", "src") if key in token.attrs]


@cache
def anchors(page):
    """A page's explicit anchors, and those that GitHub makes from its headings."""
    text = page.read_text("utf-8")
    found = set(re.findall(r'<a id="(.*?)"', text))
    blocks = PARSER.parse(text)
    uses = Counter()
    for index, block in enumerate(blocks):
        if block.type == "heading_open":
            parts = blocks[index + 1].children
            title = "".join(part.content for part in parts if part.type in ("text", "code_inline"))
            slug = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            found.add(f"{slug}-{uses[slug]}" if uses[slug] else slug)
            uses[slug] += 1
    return found


def resolves(page, link):
    url = urlsplit(link)
    if url.scheme or url.netloc:
        return True
    target = page.parent / unquote(url.path) if url.path else page
    return target.exists() and (not url.fragment or unquote(url.fragment) in anchors(target))


def broken_links(page):
    return [link for link in links(page) if not resolves(page, link)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_resolves(page):
    assert broken_links(page) == []


def test_the_readme_links_to_every_page_of_the_manual():
    linked = {ROOT / urlsplit(link).path for link in links(ROOT / "README.md")}
    assert set(ROOT.glob("docs/**/*.md")) - linked == set()


def test_a_missing_file_picture_or_anchor_is_found(tmp_path):
    (tmp_path / "other.md").write_text("# The `sim` page\n\n```sh\n# comment\n```\n")
    page = tmp_path / "page.md"
    page.write_text(
        "# Top\n\n[a](#top) [b](other.md#the-sim-page) [c](https://example.com/) `[d](code.md)`\n"
        "[e](gone.md) ![f](gone.png) [g](#gone) [h](other.md#comment)\n"
    )
    assert broken_links(page) == ["gone.md", "gone.png", "#gone", "other.md#comment"]
