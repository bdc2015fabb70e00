// Draws the charts, and draws them again when a switch or a legend is used. Every number was computed in Python.
const DAY = 86400000;
const INTERVAL_STEPS = 1000;
const THEME = {
  background: null,
  font: "system-ui, sans-serif",
  view: { stroke: null },
  axis: { labelColor: "#444", titleColor: "#57606a", titleFontWeight: "normal", labelFontSize: 12, titleFontSize: 12, gridColor: "#eceff1", domainColor: "#b8c0c7", tickColor: "#b8c0c7" },
  aria: false,
};

// Vega trips over values named like members of every object, such as "constructor".
const safe = (value) => (typeof value === "string" && value in Object.prototype ? `${value}\u200b` : value);

async function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const json = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  return JSON.parse(json, (_, value) => safe(value));
}

const report = await unpack(document.getElementById("drawn").textContent);
const series = JSON.parse(document.getElementById("series").textContent);
const chosen = { signal: 0, segment: 0 };
const percent = (share) => `${(100 * share).toFixed(1)}%`;

// A row for every day, so that a day with no value breaks the line instead of being bridged.
async function dailyRows(direction, segment) {
  const packed = series[`${direction}/${chosen.signal}/${segment}`];
  if (!packed) return [];
  const { matches, covered, below, above } = await unpack(packed);
  return report.providers.flatMap((name, provider) => {
    const has = (n) => matches[n] > 0 && covered[provider][n] >= 0;
    return matches.map((size, n) => {
      const day = new Date(Date.parse(report.firstDay) + n * DAY).toISOString().slice(0, 10);
      if (!has(n)) return { series: name, date: day, value: null, low: null, high: null };
      const value = covered[provider][n] / size;
      const low = Math.max(0, value - below[provider][n] / INTERVAL_STEPS);
      const high = Math.min(1, value + above[provider][n] / INTERVAL_STEPS);
      return {
        series: name, date: day, day, value, low, high,
        counts: `${covered[provider][n].toLocaleString("en")} of ${size.toLocaleString("en")}, interval ${percent(low)} to ${percent(high)}`,
        dot: !has(n - 1) && !has(n + 1),
      };
    });
  });
}

async function draw(chart) {
  const { figure, switches } = chart;
  const hidden = new Set([...figure.querySelectorAll('[aria-pressed="false"]')].map((key) => safe(key.dataset.series)));
  const all = chart.series ? await dailyRows(chart.series, switches.includes("segment") ? chosen.segment : 0) : chart.rows;
  const values = all.filter((row) => (row.signal ?? report.signals[chosen.signal]) === report.signals[chosen.signal] && !hidden.has(row.series));
  const canvas = figure.querySelector(".chart");
  canvas.hidden = !values.some((row) => row.value !== null);
  figure.querySelector(".empty").hidden = !canvas.hidden;
  canvas.view?.finalize();
  if (canvas.hidden) return;
  // Vega-Lite takes a height for each row too, but warns about it once the width follows the container.
  const height = chart.spec.height.step ? chart.spec.height.step * new Set(values.map((row) => row.label ?? row.provider)).size : chart.spec.height;
  const spec = { ...chart.spec, height, data: { name: "rows" }, datasets: { rows: structuredClone(values) }, width: "container", autosize: { type: "fit-x", contains: "padding" }, padding: { top: 6, right: 14, bottom: 4, left: 0 }, config: THEME };
  canvas.view = (await vegaEmbed(canvas, spec, { mode: "vega-lite", actions: false, renderer: chart.series ? "canvas" : "svg" })).view;
}

// One drawing at a time, so that the last choice is the one left on the page.
let queue = Promise.resolve();
function redraw(charts) {
  delete document.body.dataset.drawn;
  const mine = (queue = queue.then(async () => {
    for (const chart of charts) await draw(chart).catch(console.error);
    if (queue === mine) document.body.dataset.drawn = "true";
  }));
}

document.querySelectorAll("figure").forEach((figure, number) => {
  const chart = Object.assign(report.charts[number], { figure });
  for (const key of figure.querySelectorAll(".legend button")) {
    key.addEventListener("click", () => {
      key.ariaPressed = key.ariaPressed === "false";
      redraw([chart]);
    });
  }
});

for (const select of document.querySelectorAll("select")) {
  select.addEventListener("change", () => {
    const name = select.dataset.switch;
    chosen[name] = select.selectedIndex;
    for (const twin of document.querySelectorAll(`select[data-switch="${name}"]`)) twin.selectedIndex = chosen[name];
    for (const table of document.querySelectorAll("[data-signal]")) table.hidden = Number(table.dataset.signal) !== chosen.signal;
    redraw(report.charts.filter((chart) => chart.switches.includes(name)));
  });
}

redraw(report.charts);
