// Gives a line chart's numbers as a table, sorts tables, and saves any table as CSV.

function tableOf({ title, stepName, steps, lines }) {
  const hasCounts = lines.some((line) => line.points.some((point) => point?.matches));
  const columns = hasCounts ? [stepName, "provider", "covered", "matches", "recall"] : [stepName, "line", "share"];
  const number = (label, value, text, more = {}, detail = null) =>
    html("td", { class: "number", "data-label": label, "data-value": value, ...more }, html("span", {}, text), detail);
  // Recall has the digits of its interval's ends. The counts beside it give the rest.
  const rounded = (share) => (parseFloat(percent(share)) / 100).toFixed(3);
  const cells = (point) => hasCounts ? [
    number("covered", point.covered, counted(point.covered)),
    number("matches", point.matches, counted(point.matches)),
    number("recall", rounded(point.share), percent(point.share), { "data-low": point.low, "data-high": point.high }, html("small", {}, intervalOf(point))),
  ] : [number("share", point.share.toPrecision(6), percent(point.share))];
  const rows = steps.map((label, step) => lines.filter((line) => line.points[step]).map(({ name, points }) => html(
    "tr",
    {},
    html("th", { scope: "row" }, html("span", {}, label)),
    html("td", { class: "prose", "data-label": columns[1] }, html("span", {}, name)),
    cells(points[step]),
  )));
  const heads = columns.map((name, place) => html("th", { scope: "col", class: place > 1 ? "number" : null }, name));
  return html("table", { "aria-label": title, class: hasCounts ? "stacks" : null }, html("thead", {}, html("tr", {}, heads)), html("tbody", {}, rows));
}

// A cell's number, which is null if it has none, or else its text without the second line.
function valueOf(cell) {
  if (!("value" in cell.dataset)) return cell.firstElementChild.textContent;
  return cell.dataset.value === "" ? null : Number(cell.dataset.value);
}

function sortBy(head) {
  const body = head.closest("table").tBodies[0];
  const wasAscending = head.ariaSort ? head.ariaSort === "ascending" : head.classList.contains("number");
  for (const other of head.parentElement.cells) other.removeAttribute("aria-sort");
  head.ariaSort = wasAscending ? "descending" : "ascending";
  body.append(...[...body.rows].sort((...rows) => {
    const [one, other] = rows.map((row) => valueOf(row.cells[head.cellIndex]));
    if (one === null || other === null) return (one === null) - (other === null);
    return (wasAscending ? -1 : 1) * (typeof one === "number" ? one - other : one.localeCompare(other, "en", { numeric: true }));
  }));
}

// The patterns are those of the commands' CSV, from recall/core/csv_output.py.
function csvField(value) {
  if (typeof value !== "string") return value ?? "";
  const { csvFormula, csvSeparator } = document.body.dataset;
  const text = new RegExp(csvFormula).test(value) ? `'${value}` : value;
  return new RegExp(csvSeparator).test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function csvOf(table) {
  const rows = [...table.tBodies[0].rows];
  const columns = [...table.tHead.rows[0].cells].flatMap(({ textContent: name, cellIndex }) => {
    const cells = rows.map((row) => row.cells[cellIndex]);
    if (cells.some((cell) => cell.querySelector("svg"))) return [];
    const ends = cells.some((cell) => "low" in cell.dataset) ? ["low", "high"] : [];
    return [
      [name, ...cells.map(valueOf)],
      ...ends.map((end) => [`${name} ${end}`, ...cells.map((cell) => cell.dataset[end] && Number(cell.dataset[end]))]),
    ];
  });
  return columns[0].map((_, line) => `${columns.map((column) => csvField(column[line])).join(",")}\n`).join("");
}

// A long part loses its middle, since names often differ only at the end.
function fileName(parts) {
  const words = parts.map((part) => [...(part.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-")]);
  return words.map((part) => (part.length > 60 ? [...part.slice(0, 30), "-", ...part.slice(-29)] : part).join("")).join("_");
}

function saveCsv(table, nameParts) {
  // Without the mark of its encoding, Excel garbles names that are not ASCII.
  const text = csvOf(table);
  const href = URL.createObjectURL(new Blob([/[^\0-\x7f]/.test(text) ? "\ufeff" : "", text], { type: "text/csv" }));
  html("a", { href, download: `${fileName(nameParts)}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
