"""Writes a season's report and parses it."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.tags, self.texts = html, [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        if text.strip():
            self.texts.append(" ".join(text.split()))

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.tags if attribute in attributes]

    def after(self, text, count):
        return self.texts[self.texts.index(text) + 1 :][:count]


def report(desk, *options):
    desk.ok("report", "--out", "page.html", *options)
    return Page((desk.folder / "page.html").read_text("utf-8"))
