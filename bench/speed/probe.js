// Runs in each measured page before its own scripts. It relies on the ARIA attributes of the Results list.
const probe = (window.probe = {
  longestTask: 0,
  shift: 0,
  largestPaint: 0,
  firstResultsMs: null,
  resultsMs: null,
});
const observeEntries = (type, onEntry) =>
  new PerformanceObserver((list) => list.getEntries().forEach(onEntry)).observe({ type, buffered: true });
observeEntries("longtask", ({ duration }) => (probe.longestTask = Math.max(probe.longestTask, duration)));
observeEntries("layout-shift", ({ value }) => (probe.shift += value));
observeEntries("largest-contentful-paint", ({ startTime }) => (probe.largestPaint = startTime));

const hydration = Promise.withResolvers();
probe.hydrationMs = hydration.promise;

let pending = null;
/** `probe.resultsMs` resolves with the time from `started` until nothing that matches `scope` is busy and layout is done. */
function startTimer(started, scope) {
  probe.resultsMs = new Promise((resolve) => (pending = { started, scope, resolve }));
}

const RESULTS = '[aria-label="Results"]';
startTimer(0, RESULTS);
addEventListener(
  "input",
  (event) => event.target.type === "search" && startTimer(event.timeStamp, RESULTS),
  true,
);
addEventListener(
  "click",
  (event) => event.target.type === "checkbox" && startTimer(event.timeStamp, "*"),
  true,
);

new MutationObserver(() => {
  const list = document.querySelector(RESULTS);
  if (!list) return;
  if (document.documentElement.matches(".live")) hydration.resolve(performance.now());
  if (document.documentElement.matches(".ready") && list.querySelector("a"))
    probe.firstResultsMs ??= performance.now();
  if (!pending || list.ariaBusy !== "false" || document.querySelector(`${pending.scope}[aria-busy="true"]`))
    return;
  list.getBoundingClientRect();
  pending.resolve(performance.now() - pending.started);
  pending = null;
}).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy", "class"] });
