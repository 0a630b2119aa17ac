"""Presses the phone page's keys in a browser."""


def press(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label, exact=True).click()
