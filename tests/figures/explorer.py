"""A figure on its topic's page, used as a reader would use it."""

import re

import numpy as np

TOPICS = {
    "product-order": "matrix-basics",
    "descent": "gradient-descent",
    "eigenvector": "diagonalization",
    "z-scores": "standardization",
    "plane-projection": "projection",
    "line-fit": "regression",
    "outlier": "rms-error",
    "folds": "cross-validation",
    "unit-circle": "svd",
    "four-subspaces": "svd",
}
PHONE = {"width": 360, "has_touch": True, "is_mobile": True}


def numbers(text):
    return np.array(re.findall(r"-?\d+\.?\d*", text.replace("−", "-")), dtype=float)


def centre(locator):
    box = locator.bounding_box()
    return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


class Explorer:
    def __init__(self, shared_page, name, **options):
        self.page = shared_page(f"topics/{TOPICS[name]}/", **options)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.figure = self.page.locator(f'[data-figure="{name}"]')
        self.figure.scroll_into_view_if_needed()
        self.live = self.figure.locator(".fig-live")
        self.live.wait_for()
        self.live.evaluate("live => live.scrollIntoView({block: 'center'})")
        self.handles = self.live.locator(".handle")

    def __getitem__(self, reading):
        """The numbers of one reading, a matrix's row by row."""
        return numbers(self.text(reading))

    def text(self, reading):
        return self.live.locator(f'[data-reading="{reading}"]').text_content()

    @property
    def readout(self):
        return self.live.locator(".fig-readout").text_content()

    def places(self):
        """What a screen reader says of each handle."""
        return self.handles.evaluate_all("handles => handles.map(handle => handle.ariaValueText)")

    def press(self, handle, **counts):
        """press("Vector v", Left=2) presses the left arrow twice on that handle."""
        self.live.get_by_role("slider", name=handle).focus()
        for direction, count in counts.items():
            for _ in range(count):
                self.page.keyboard.press(f"Arrow{direction}")

    def slide(self, name, value):
        self.live.locator(f'input[name="{name}"]').fill(str(value))

    def choose(self, option):
        self.live.locator("select").select_option(option)

    def click(self, button):
        self.live.get_by_role("button", name=button).click()

    def drag(self, start, by):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*(start + by), steps=3)
        self.page.mouse.up()

    def swipe(self, start, by):
        """A real touch, which the browser may take for scrolling, as it would not a synthetic event."""
        device = self.page.context.new_cdp_session(self.page)
        for step in range(5):
            x, y = start + np.array(by) * step / 4
            kind = "touchMove" if step else "touchStart"
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
