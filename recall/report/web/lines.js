// Draws line charts and sparklines. Places are percentages, so nothing is measured, and a hidden view draws as well.
// A chart is {title, stepName, steps, places, lines: [{name, colour, points}], spans: [{first, last, name, colour, text}]}.

const LABEL_ROOM = { day: 13, number: 7 };
const MOST_BANDS = 3;
const MOST_DOTS = 16;

// Each step is in the middle of a slot of its own, so that a single day is not drawn on the axis.
const evenPlaces = (steps) => steps.map((_, step) => ((step + 0.5) / steps.length) * 100);
const placesAt = (positions) => positions.map((at) => 3 + (94 * (at - positions[0])) / (positions.at(-1) - positions[0]));
const isDay = (step) => /^\d{4}-\d\d-\d\d$/.test(step);

// The unbroken runs of a line's points, each point with its step.
function runsOf(points) {
  const runs = [];
  points.forEach((point, step) => {
    if (point && !points[step - 1]) runs.push([]);
    if (point) runs.at(-1).push({ ...point, step });
  });
  return runs;
}

function lineMarks({ colour, points }, places, down, { hasBand = false, hasDots = false } = {}) {
  const x = (point) => places[point.step];
  const path = (run, name) => run.map((point) => `${x(point).toFixed(2)},${down(point[name]).toFixed(2)}`).join("L");
  const runs = runsOf(points);
  const stretched = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, runs.map((run) => [
    hasBand && svg("path", { class: "band", d: `M${path(run, "high")}L${path([...run].reverse(), "low")}Z` }),
    svg("path", { class: "line", d: `M${path(run, "share")}` }),
  ]));
  const dots = runs.filter((run) => hasDots || run.length === 1).map((run) => run.map((point) => {
    const [left, top] = [`${x(point)}%`, `${down(point.share)}%`];
    const whisker = hasBand && run.length === 1 && { x1: left, x2: left, y1: `${down(point.low)}%`, y2: `${down(point.high)}%` };
    return [whisker && svg("line", { class: "whisker", ...whisker }), svg("circle", { cx: left, cy: top, r: 3 })];
  }).flat());
  return svg("g", { class: colour }, stretched, dots);
}

// The days before the range, which it is compared with, are grey.
function drawSparkline(element, line, earlierDays) {
  const shares = line?.points.filter(Boolean).map((point) => point.share) ?? [];
  if (shares.length < 2) return element.replaceChildren();
  // At least a quarter of the level is spanned, so that a flat line looks flat.
  const [least, most] = [Math.min(...shares), Math.max(...shares)];
  const height = Math.max(most - least, most / 4) || 1;
  const bottom = Math.max(0, (least + most - height) / 2);
  const down = (share) => 92 - (84 * (share - bottom)) / height;
  const parts = [
    { colour: "grey", points: line.points.slice(0, earlierDays && earlierDays + 1) },
    { colour: line.colour, points: line.points.map((point, day) => (day < earlierDays ? null : point)) },
  ];
  element.replaceChildren(...parts.map((part) => lineMarks(part, evenPlaces(line.points), down)));
}

// From zero to a round number just above the highest point.
function shareTicks(highest) {
  const rough = (highest || 0.1) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * [1, 2, 5, 10].find((multiple) => multiple * power >= rough * 0.999);
  return numbersFrom(0, Math.ceil((highest || 0.1) / gap - 1e-9)).map((number) => number * gap);
}

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const shortDay = (day) => `${MONTHS[day.slice(5, 7) - 1]} ${Number(day.slice(8))}`;

// As many as have room. A narrow chart hides every other day.
function stepLabels(steps, places) {
  const [areDays, shown] = [isDay(steps[0]), []];
  const room = areDays ? LABEL_ROOM.day : LABEL_ROOM.number;
  places.forEach((place, step) => place - (places[shown.at(-1)] ?? -Infinity) >= room && shown.push(step));
  return shown.map((step, number) => svg(
    "text",
    { x: `${places[step]}%`, y: "100%", dy: 18, "text-anchor": "middle", class: areDays && shown.length > 4 && number % 2 ? "minor" : null },
    areDays ? shortDay(steps[step]) : steps[step],
  ));
}

// Many bands would hide each other, so only the first line has one until others are hidden.
function plotOf({ steps, places, spans }, lines) {
  const hasBand = (line, number) => (number === 0 || lines.length <= MOST_BANDS) && line.points.some((point) => point?.high != null);
  const tops = lines.map((line, number) => Math.max(0, ...line.points.map((point) => (hasBand(line, number) ? point?.high : point?.share) ?? 0)));
  const ticks = shareTicks(Math.max(0, ...tops));
  const down = (share) => 100 - (100 * share) / ticks.at(-1);
  const width = 100 / steps.length;
  return svg(
    "svg",
    {},
    spans.map(({ first, last, name, colour }) => (name === "release"
      ? svg("line", { class: `span ${colour}`, x1: `${first * width}%`, x2: `${first * width}%`, y2: "100%" })
      : svg("rect", { class: `span ${colour}`, x: `${first * width}%`, width: `${(last - first + 1) * width}%`, height: "100%" }))),
    ticks.map((tick) => [
      svg("line", { class: "grid", x2: "100%", y1: `${down(tick)}%`, y2: `${down(tick)}%` }),
      svg("text", { x: -8, y: `${down(tick)}%`, dy: 4, "text-anchor": "end" }, `${+(tick * 100).toPrecision(3)}%`),
    ]),
    stepLabels(steps, places),
    lines.map((line, number) => lineMarks(line, places, down, { hasBand: hasBand(line, number), hasDots: steps.length <= MOST_DOTS })).reverse(),
  );
}

function drawLines(drawing, chart) {
  const hidden = new Set();
  const shown = () => chart.lines.filter((line) => !hidden.has(line));
  const plot = html("div", { class: "plot", role: "img", tabindex: 0, "aria-label": `Line chart: ${chart.title}` });
  const draw = () => plot.replaceChildren(plotOf(chart, shown()));
  const keys = chart.lines.map((line) => {
    const key = html("button", { type: "button", "aria-pressed": true }, html("i", { class: `swatch ${line.colour}` }), html("bdi", {}, line.name));
    key.addEventListener("click", () => {
      if (!hidden.delete(line)) hidden.add(line);
      key.setAttribute("aria-pressed", !hidden.has(line));
      draw();
    });
    return key;
  });
  const shades = [...new Map(chart.spans.map((span) => [span.name, span.colour]))]
    .map(([name, colour]) => html("span", {}, html("i", { class: `swatch shade ${colour}` }), name));
  draw();
  drawing.replaceChildren(
    plot,
    html("p", { class: "step-name" }, chart.stepName !== "day" && chart.stepName),
    readoutOf(plot, chart, shown),
    html("div", { class: "legend" }, keys, shades),
  );
}
