// Makes elements. Text always goes in as text. The page's scripts are joined into one module, this one first.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) if (value != null) element.setAttribute(name, value);
  element.append(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

const html = (name, attributes = {}, ...children) => filled(document.createElement(name), attributes, children);
const svg = (name, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);

// As recall/core/bidi.py finds right-to-left names, which would otherwise take the dates beside them along.
const RIGHT_TO_LEFT = String.raw`\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067\u{10800}-\u{10fff}\u{1e800}-\u{1efff}`;
const WORD = String.raw`[\p{L}\p{N}_]*[${RIGHT_TO_LEFT}][\p{L}\p{N}_${RIGHT_TO_LEFT}]*`;
const RIGHT_TO_LEFT_WORDS = new RegExp(String.raw`(${WORD}(?:(?:(?![,.:;] )[^\p{L}\p{N}_])+${WORD})*)`, "u");
const isolated = (text) => text.split(RIGHT_TO_LEFT_WORDS).map((part, place) => (place % 2 ? html("bdi", {}, part) : part));

const counted = (number) => number.toLocaleString("en");

// As Python spells it. toFixed would round an exact 6.25 up, where Python rounds it to the even 6.2.
function percent(share) {
  const points = share * 100;
  return `${(points % 1 === 0.25 ? points - 0.01 : points).toFixed(1)}%`;
}
