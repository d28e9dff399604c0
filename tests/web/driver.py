"""Uses the page as a person does."""

PATIENCE_MS = 30_000


class Driver:
    def __init__(self, page, address, link):
        self.address, self.faults = address, []
        self._load(page, link)

    def _load(self, page, link):
        self.page, address = page, self.address
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", self.faults.append)
        page.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        page.on("request", lambda request: address in request.url or self.faults.append(request.url))
        page.goto(f"{address}#{link}")
        self.settle()

    def settle(self):
        self.page.wait_for_selector("main[aria-busy=false]")

    def wins(self):
        self.page.wait_for_selector("main[data-tone=won]")

    def board(self):
        """Return each cell's text, once every change has been made."""
        self.settle()
        rows = "rows => rows.map(row => [...row.querySelectorAll('.text')].map(text => text.textContent))"
        return self.page.locator("#board [role=row]").evaluate_all(rows)

    def lines(self, style):
        self.settle()
        return self.page.locator(f"#board path.{style}").count()

    def link(self):
        self.settle()
        return self.page.evaluate("location.hash.slice(1)")

    def open(self, link):
        self.page.evaluate("link => { location.hash = link }", link)
        self.settle()
        assert self.page.inner_text("#warning") == ""

    def reopen(self):
        """Close the tab, and come back without a link."""
        self.page.close()
        self._load(self.page.context.new_page(), "")

    def reload(self):
        self.page.reload()
        self.settle()

    def sees(self, words):
        self.page.locator("#status", has_text=words).wait_for()

    def sees_cell(self, words):
        self.page.get_by_role("gridcell", name=words, exact=True).wait_for()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        self.settle()

    def double_tap(self, name):
        """The page has time to change between the two taps, which are at one place."""
        self.button(name).wait_for()
        box = self.button(name).bounding_box()
        for _ in range(2):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.wait_for_selector("main[aria-busy=false]:not(.searching)")

    def setting(self, label):
        self.settle()
        field = self.page.get_by_label(label, exact=True)
        if not field.is_visible():
            self.page.get_by_text("Settings", exact=True).click()
        return field

    def point(self, cell):
        """Whole numbers are the middles of cells, and fractions lie between them."""
        box = self.page.get_by_role("gridcell").first.bounding_box()
        return {"x": box["x"] + (cell[1] + 0.5) * box["width"], "y": box["y"] + (cell[0] + 0.5) * box["height"]}

    def click(self, cell):
        self.page.mouse.click(**self.point(cell))

    def drag(self, cells):
        first, *others = map(self.point, cells)
        self.page.mouse.move(**first)
        self.page.mouse.down()
        for point in others:
            self.page.mouse.move(**point)
        self.page.mouse.up()

    def touch(self, cells):
        first, *others = map(self.point, cells)
        send = self.page.context.new_cdp_session(self.page).send
        send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [first]})
        for point in others:
            send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
        send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def paste(self, text):
        self.press("Paste")
        self.page.locator("#paste textarea").fill(text)
        self.press("Read it")

    def paste_from_clipboard(self, contents):
        script = """contents => {
            const clipboardData = new DataTransfer();
            Object.entries(contents).forEach(entry => clipboardData.setData(...entry));
            document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }"""
        self.page.evaluate(script, contents)
