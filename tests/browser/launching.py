"""Starting Chromium: the system's, or else Playwright's."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

WHOLE = ("chromium", "chromium-browser")
# The same engine, without a window that takes a second or two to build for each test.
SHELL = "chromium-headless-shell"
WITHOUT_A_GPU = ("--disable-gpu", "--disable-software-rasterizer")  # nor an emulated one


@contextmanager
def launched(names=(SHELL, *WHOLE), args=WITHOUT_A_GPU):
    with sync_playwright() as playwright:
        installed = next(filter(None, map(shutil.which, names)), None)
        browser = playwright.chromium.launch(executable_path=installed, args=list(args))
        yield browser
        browser.close()
