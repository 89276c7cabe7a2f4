import pytest

from benchmarks.browser import CHROMIUM, chromium


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Playwright keeps an event loop running on this thread meanwhile."""
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with chromium() as running:
        yield running
