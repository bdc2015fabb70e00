// Keeps the view and the choices in the address, such as #view=providers&range=7, so that links and Back work.

const selects = [...document.querySelectorAll(".choices select")];
const views = [...document.querySelectorAll(".view")];
const defaultOf = (select) => [...select.options].find((option) => option.defaultSelected);

// What the address does not name, or names wrongly, is the default. A bare #funnel names a section.
function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const target = document.getElementById(given.get("section") ?? given.get("view") ?? location.hash.slice(1));
  const options = selects.map((select) =>
    [select.name, [...select.options].find((option) => option.value === given.get(select.name)) ?? defaultOf(select)]);
  return {
    view: (target?.closest(".view") ?? views[0]).id,
    section: target?.matches("section") ? target : null,
    options: Object.fromEntries(options),
  };
}

function addressWith(changes) {
  const { view, options } = readAddress();
  const wanted = new URLSearchParams(changes.section ? { section: changes.section } : { view: changes.view ?? view });
  for (const select of selects) {
    const value = changes[select.name] ?? options[select.name].value;
    if (value !== defaultOf(select).value) wanted.set(select.name, value);
  }
  return `#${wanted}`;
}

function pointLinks() {
  for (const link of document.querySelectorAll("a[data-view], a[data-section], a[data-segment]")) {
    link.href = addressWith({ view: "overview", ...link.dataset });
  }
}

// Airflow shows the page in a frame, and copies the frame's address into its own each time that the frame loads.
const tellFrame = () => window.frameElement?.dispatchEvent(new Event("load"));
