/** A formula, table or listing that is too wide scrolls inside its own box, which a keyboard must be able to reach. */

const watcher = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});

/**
 * Keeps a box in the tab order for as long as it scrolls sideways.
 * @param {Element} box
 */
export function reachWhenScrolling(box) {
  // A formula's width is not final until its fonts have arrived.
  document.fonts.ready.then(() => watcher.observe(box));
}
