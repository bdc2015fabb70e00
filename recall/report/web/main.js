// Shows the view and the sections that the address asks for. Every number and sentence was made in Python.

const charts = new WeakMap();

async function chartOf(figure, { signal, segment }) {
  const spec = JSON.parse(figure.dataset.spec);
  const chart = { title: figure.dataset.title, stepName: "day", spans: [], ...spec };
  if (!spec.direction) {
    const lines = spec.lines.map((line) => ({ ...line, points: line.shares.map((share) => (share === null ? null : { share })) }));
    return { ...chart, lines, places: spec.positions?.length > 1 ? placesAt(spec.positions) : evenPlaces(spec.steps) };
  }
  const key = `${spec.direction}/${signal.index}/${spec.direction === "backward" ? segment.index : 0}`;
  const lines = (await dailyLines(key, spec.first, spec.last)).filter((line) => line.points.some(Boolean));
  const steps = numbersFrom(spec.first, spec.last).map(dayAt);
  return { ...chart, lines, steps, places: evenPlaces(steps) };
}

// A year of days makes a long table, so a line chart's is made only when it is asked for.
function tableIn(holder) {
  if (!holder.querySelector("table") && charts.has(holder)) holder.querySelector(".scrolls").append(tableOf(charts.get(holder)));
  return holder.querySelector("table");
}

// The choices that some numbers follow. A chart of backward recall follows the segment though its section does not.
function choicesOf(holder) {
  const follows = [...holder.closest("section").dataset.varies.split(" "), charts.get(holder)?.direction === "backward" && "segment"];
  return selects.filter(({ name, selectedOptions: [option] }) => follows.includes(name) && (name === "range" || !option.defaultSelected));
}

const labelOf = (select) => select.selectedOptions[0].title;

// A chart is often passed on alone, as a picture.
function nameChoices(caption) {
  const chosen = choicesOf(caption.closest("figure")).filter(({ name }) => name !== "range");
  const names = chosen.map((select) => (select.name === "signal" ? `signal: ${labelOf(select)}` : labelOf(select)));
  caption.replaceChildren(...names.flatMap((name) => [html("span", { class: "tag" }, isolated(name)), " "]));
}

async function drawFigure(figure, options) {
  const chart = await chartOf(figure, options);
  charts.set(figure, chart);
  for (const part of figure.querySelectorAll(".drawing, .numbers")) part.hidden = !chart.lines.length;
  figure.querySelector(".empty")?.toggleAttribute("hidden", chart.lines.length > 0);
  figure.querySelector("table")?.remove();
  if (figure.querySelector("details").open) tableIn(figure);
  drawLines(figure.querySelector(".drawing"), chart);
}

async function showSection(section, options) {
  const varies = section.dataset.varies.split(" ");
  const key = selects.map(({ name }) => (varies.includes(name) ? options[name].index : "-")).join("/");
  if (key !== section.dataset.key) {
    const opened = [...section.querySelectorAll("details[open]")].map((each) => each.closest("figure").dataset.title);
    section.innerHTML = (await unpack(data.sections[key.slice(0, key.lastIndexOf("/"))]))[key][section.id];
    section.dataset.key = key;
    for (const each of section.querySelectorAll("details")) each.open = opened.includes(each.closest("figure").dataset.title);
  }
  for (const figure of section.querySelectorAll("figure[data-spec]")) await drawFigure(figure, options);
  section.querySelectorAll(".chosen").forEach(nameChoices);
  for (const sparkline of section.querySelectorAll(".sparkline")) {
    const { provider, first, later, last } = JSON.parse(sparkline.dataset.trend);
    const lines = await dailyLines(`backward/${options.signal.index}/${options.segment.index}`, first, last);
    drawSparkline(sparkline, lines[provider], later - first);
  }
}

async function showSections(selector, options) {
  for (const section of document.querySelectorAll(selector)) await showSection(section, options);
  pointLinks();
}

async function show() {
  const [hash, place] = [location.hash, history.state];
  const { view, section, options } = readAddress();
  const isNewView = document.getElementById(view).hidden;
  for (const each of views) each.hidden = each.id !== view;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.dataset.view === view ? "page" : null;
  for (const select of selects) {
    select.selectedIndex = options[select.name].index;
    document.body.classList.toggle(`has-${select.name}`, !options[select.name].defaultSelected);
  }
  await showSections(".view:not([hidden]) section", options);
  if (place) returnTo(place);
  else arriveAt(section, isNewView && document.getElementById(view));
  shownAddress = hash;
  // The hidden views are drawn too, since paper gets them all. The browser may paint the shown one first.
  await new Promise((resume) => setTimeout(resume));
  await showSections(".view[hidden] section", options);
  document.body.dataset.drawn = hash;
}

// One at a time, so that the last choice is the one left on the page.
let showing = show();
addEventListener("hashchange", () => {
  showing = showing.then(show, show);
  tellFrame();
});
for (const select of selects) select.addEventListener("change", () => (location.hash = addressWith({ [select.name]: select.value })));
addEventListener("toggle", ({ target }) => target.open && tableIn(target.closest("figure")), true);
addEventListener("click", ({ target }) => {
  const holder = target.closest("[data-title]");
  if (target.matches(".csv")) saveCsv(tableIn(holder), [holder.dataset.title, ...choicesOf(holder).map(labelOf)]);
  if (target.matches("th button")) sortBy(target.parentElement);
});
