/** Brings each figure to life as it nears the viewport. Until then, or if that fails, its static version stays. */

const nearby = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    nearby.unobserve(target);
    start(/** @type {HTMLElement} */ (target));
  }
}, { rootMargin: "200px" });

/** @param {HTMLElement} element */
async function start(element) {
  const [{ mount }, figure] = await Promise.all([
    import("./frame/mount.js"),
    import(`./${element.dataset.figure}.js`),
    import(new URL("../vendor/jsxgraph/jsxgraphcore.js", import.meta.url).href),
  ]);
  mount(element, figure);
}

for (const element of document.querySelectorAll("figure.explore")) nearby.observe(element);
