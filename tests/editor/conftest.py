import pytest


@pytest.fixture
def edit(browser, tmp_path):
    """Writes the files, runs `asciimap edit` on their folder or on `paths`, and opens its page."""
    from tests.editor.driver import Driver

    drivers = []

    def start(files, paths=(".",), **context_options):
        for name, text in files.items():
            (tmp_path / name).write_bytes(text.encode())
        drivers.append(Driver(browser, tmp_path, paths, **context_options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()
    assert [fault for driver in drivers for fault in driver.faults] == []


@pytest.fixture
def edit_in_firefox(firefox, tmp_path):
    """As `edit`, for one editor."""
    from tests.editor.firefox_driver import FirefoxDriver

    drivers = []

    def start(files, paths=(".",)):
        for name, text in files.items():
            (tmp_path / name).write_bytes(text.encode())
        drivers.append(FirefoxDriver(firefox, tmp_path, paths))
        return drivers[-1]

    yield start
    for driver in drivers:
        errors = driver.page.evaluate("() => window.errors")
        driver.close()
        assert errors == []
