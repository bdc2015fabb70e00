// Makes elements. Text always goes in as text. The page's scripts are joined into one module, this one first.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) if (value != null) element.setAttribute(name, value);
  element.append(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

const html = (name, attributes = {}, ...children) => filled(document.createElement(name), attributes, children);
const svg = (name, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);

const counted = (number) => number.toLocaleString("en");

// As Python spells it. toFixed would round an exact 6.25 up, where Python rounds it to the even 6.2.
function percent(share) {
  const points = share * 100;
  return `${(points % 1 === 0.25 ? points - 0.01 : points).toFixed(1)}%`;
}
