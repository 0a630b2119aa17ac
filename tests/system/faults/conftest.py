from tests.support.soak import IS_SOAK


def pytest_collection_modifyitems(items):
    """The year takes longest, so it starts first and the other workers share the rest."""
    if IS_SOAK:
        items.sort(key=lambda item: item.path.name != "test_year.py")
