/** Starts the service worker, which keeps visited pages for offline use. There is none without HTTPS. */

const SCRIPT = new URL("../../service-worker.js", import.meta.url).href;
const workers = navigator.serviceWorker;

if (workers && workers.controller?.scriptURL !== SCRIPT) {
  workers.addEventListener("controllerchange", () => {
    // Whatever was asked for until now passed the worker by, and some of it is still on its way.
    const controlledSince = performance.now();
    workers.controller?.postMessage([location.href]);
    new PerformanceObserver((loaded) => {
      const missed = loaded.getEntries().filter((entry) => entry.startTime < controlledSince);
      workers.controller?.postMessage(missed.map((entry) => entry.name));
    }).observe({ type: "resource", buffered: true });
  }, { once: true });
}
workers?.register(SCRIPT).catch(console.warn);
