"""One way to read a page in Chromium, through Playwright, and in Firefox, through Selenium. Nothing is downloaded."""

import json
import os
import shutil
import time
from pathlib import Path

from support.postgres import TOOLS
from support.project import lacking

_PATIENCE_SECONDS = 120


class _Reader:
    def open(self, file, address="", width=1280):
        self._load("about:blank", width)
        self._load(f"{file.as_uri()}#{address}", width)
        return self.drawn()

    def until(self, condition):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (found := condition()):
            assert time.monotonic() < deadline, "it never came to pass"
            time.sleep(0.02)
        return found

    def drawn(self):
        self.until(lambda: self.run("document.body.dataset.drawn === location.hash"))
        return self

    def each(self, selector, expression="each.innerText"):
        return self.run(f"[...document.querySelectorAll({json.dumps(selector)})].map(each => {expression})")

    def text(self, selector):
        return " ".join(" ".join(self.each(selector)).split())

    def cells(self, table):
        """The first line of each cell, by row."""
        return self.each(f"{table} tbody tr", "[...each.cells].map(cell => cell.firstElementChild.textContent)")

    def cut_off(self):
        """Whatever reaches past the screen's edge, or is wider than its own box."""
        is_cut = "each.getBoundingClientRect().right > innerWidth || each.scrollWidth > each.clientWidth + 1"
        found = self.each(
            "html, section, .scrolls, td, tbody th, .label, p", f"each.clientWidth && ({is_cut}) && each.outerHTML"
        )
        return [html[:200] for html in found if html]

    def go(self, act):
        """Does something that changes the address, and waits for the page to follow."""
        before = self.run("location.hash")
        act()
        self.until(lambda: self.run("location.hash") != before)
        return self.drawn()

    def choose(self, name, value):
        return self.go(lambda: self._select(f"select[name={name}]", value))

    def follow(self, link):
        return self.go(lambda: self.click(link))

    def back(self):
        return self.go(lambda: self.run("history.back()"))

    def forward(self):
        return self.go(lambda: self.run("history.forward()"))


class Chromium(_Reader):
    """It also keeps every console message, error, dialog and request in `trouble`."""

    def __init__(self, browser, **options):
        self.page, self.trouble = browser.new_page(**options), []
        self.page.set_default_timeout(_PATIENCE_SECONDS * 1000)
        for event in ("console", "pageerror", "dialog"):
            self.page.on(event, lambda what: self.trouble.append(str(what)))
        self.page.on("request", lambda sent: sent.url.startswith(("file:", "blob:")) or self.trouble.append(sent.url))

    def _load(self, url, width):
        self.page.set_viewport_size({"width": width, "height": 900})
        self.page.goto(url)

    def _select(self, selector, value):
        self.page.select_option(selector, value)

    def run(self, expression):
        return self.page.evaluate(expression)

    def click(self, selector):
        self.page.locator(selector).first.click()

    def hover(self, selector):
        self.page.locator(selector).first.hover()

    def press(self, selector, key):
        self.page.locator(selector).first.press(key)

    def download(self, selector):
        with self.page.expect_download() as coming:
            self.click(selector)
        return Path(coming.value.path()).read_text(encoding="utf-8-sig")


class Firefox(_Reader):
    def __init__(self, downloads):
        from selenium import webdriver

        program = shutil.which("firefox-esr") or shutil.which("firefox") or lacking("Firefox")
        driver = shutil.which("geckodriver", path=TOOLS / "geckodriver/bin") or shutil.which("geckodriver")
        os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
        options = webdriver.FirefoxOptions()
        options.binary_location, options.enable_bidi = program, True
        options.add_argument("-headless")
        for name, value in {
            "network.dns.disabled": True,
            "datareporting.policy.dataSubmissionEnabled": False,
            "browser.download.folderList": 2,
            "browser.download.dir": str(downloads),
            "browser.download.alwaysOpenPanel": False,
        }.items():
            options.set_preference(name, value)
        self._downloads = downloads
        self.driver = webdriver.Firefox(options, webdriver.FirefoxService(driver or lacking("geckodriver")))

    def _load(self, url, width):
        # A window cannot be as narrow as a phone, but its viewport can.
        viewport = {"width": width, "height": 900}
        self.driver.browsing_context.set_viewport(context=self.driver.current_window_handle, viewport=viewport)
        self.driver.get(url)

    def _find(self, selector):
        element = self.driver.find_element("css selector", selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def _select(self, selector, value):
        from selenium.webdriver.support.select import Select

        Select(self._find(selector)).select_by_value(value)

    def run(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def click(self, selector):
        self._find(selector).click()

    def hover(self, selector):
        from selenium.webdriver import ActionChains

        # Each element is scrolled to the same place, and a pointer that stays where it is sends no event.
        ActionChains(self.driver, duration=0).move_to_element(self._find(selector)).move_by_offset(1, 0).perform()

    def press(self, selector, key):
        from selenium.webdriver import Keys

        self._find(selector).send_keys({"Enter": Keys.ENTER, "End": Keys.END, "ArrowLeft": Keys.ARROW_LEFT}[key])

    def download(self, selector):
        self.click(selector)
        # Firefox makes the file empty, and moves the whole content there at the end.
        [file] = self.until(lambda: [each for each in self._downloads.glob("*.csv") if each.stat().st_size])
        text = file.read_text(encoding="utf-8-sig")
        file.unlink()
        return text
