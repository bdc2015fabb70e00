// Shows the values of a line chart's nearest step, on hover, on a tap, or by the arrow keys.

const intervalOf = (point) => `${percent(point.low)} to ${percent(point.high)}`;

function valuesAt(step, { stepName, steps, spans }, lines) {
  const values = lines.filter((line) => line.points[step]).map(({ name, colour, points: { [step]: point } }) => html(
    "p",
    {},
    html("i", { class: `swatch ${colour}` }),
    html("bdi", {}, name),
    " ",
    html("b", {}, percent(point.share)),
    " ",
    point.matches && html("span", { class: "quiet" }, `${intervalOf(point)}, ${counted(point.covered)} of ${counted(point.matches)}`),
  ));
  const remarks = spans.filter(({ first, last }) => first <= step && step <= last).map((span) => span.text);
  return [
    html("b", {}, stepName === "day" ? steps[step] : `${stepName}: ${steps[step]}`),
    ...values,
    ...(values.length || remarks.length ? remarks : ["No value."]).map((text) => html("p", { class: "quiet" }, isolated(text))),
  ];
}

function readoutOf(plot, chart, shownLines) {
  const [readout, cursor] = [html("div", { class: "readout", role: "status" }), svg("line", { class: "cursor", y2: "100%" })];
  const count = chart.steps.length;
  let current = null;

  function show(wanted) {
    const step = Math.max(0, Math.min(count - 1, wanted));
    if (step === current) return;
    current = step;
    plot.firstChild.append(filled(cursor, { x1: `${chart.places[step]}%`, x2: `${chart.places[step]}%` }, []));
    readout.classList.toggle("on-left", chart.places[step] > 50);
    readout.replaceChildren(...valuesAt(step, chart, shownLines()));
    // Beside a narrow chart there is no room, so it goes above, clear of the finger and the legend, if it fits there.
    const { top, bottom } = plot.getBoundingClientRect();
    readout.classList.toggle("below", top < Math.min(readout.offsetHeight, innerHeight - bottom));
  }

  function hide() {
    current = null;
    cursor.remove();
    readout.replaceChildren();
  }

  function follow({ clientX }) {
    const left = plot.getBoundingClientRect().left + parseFloat(getComputedStyle(plot).paddingLeft);
    const pointed = ((clientX - left) / plot.firstChild.width.baseVal.value) * 100;
    const distances = chart.places.map((place) => Math.abs(place - pointed));
    show(distances.indexOf(Math.min(...distances)));
  }

  plot.addEventListener("pointermove", follow);
  plot.addEventListener("pointerdown", follow);
  // A finger leaves as soon as it is lifted, and its values must stay.
  plot.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hide());
  plot.addEventListener("blur", hide);
  plot.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: (current ?? count) - 1, ArrowRight: (current ?? -1) + 1, Home: 0, End: count - 1 }[event.key];
    if (event.key === "Escape") hide();
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(step);
  });
  return readout;
}
