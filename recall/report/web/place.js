// Keeps the scroll position and the focus in each entry of the history. The browser would restore them too early.

history.scrollRestoration = "manual";
const FOCUSABLE = "a, button, select, summary, [tabindex]";
let shownAddress = null;

// Sections are drawn anew, so an element is known by its place in its section.
function rememberPlace(element = document.activeElement) {
  if (shownAddress !== location.hash) return;
  const holder = element.closest("section") ?? document.querySelector("header");
  history.replaceState({ scrollY, section: holder.id, focus: focusablesOf(holder).indexOf(element) }, "");
}

const focusablesOf = (holder) => [holder, ...holder.querySelectorAll(FOCUSABLE)];

function returnTo({ scrollY, section, focus }) {
  const holder = document.getElementById(section) ?? document.querySelector("header");
  focusablesOf(holder)[focus]?.focus({ preventScroll: true });
  scrollTo(0, scrollY);
}

// A link in the view that was left is hidden now, and cannot keep the focus.
function arriveAt(section, newView) {
  if (section) {
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  } else if (newView) {
    if (!document.activeElement.closest("header")) newView.firstElementChild.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

// Browsers limit how often the history may be written, so scrolling is noted once it rests.
let resting;
addEventListener("scroll", () => {
  clearTimeout(resting);
  resting = setTimeout(rememberPlace, 150);
});
for (const type of ["click", "change"]) {
  addEventListener(type, ({ target }) => rememberPlace(target.closest(FOCUSABLE) ?? undefined), true);
}
