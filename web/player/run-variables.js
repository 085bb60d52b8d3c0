import { make } from "./dom.js";
import { valueAt } from "./run-data.js";

/** A queue that is ever longer keeps room for two lines, so that what is below it does not jump. */
const ITEMS_IN_A_LINE = 6;

/**
 * @param {import("./run-data.js").Variable<import("./run-data.js").Items>} queue
 * @param {string} front The word for it.
 */
export function queueView({ name, values }, front) {
  const [count, items] = [make("small", ""), make("ol", "")];
  const element = make("div", "queue", make("h3", "", make("code", "", name), count), items);
  items.dataset.front = front;
  element.classList.toggle(
    "long",
    values.some(([, { shown }]) => shown.length > ITEMS_IN_A_LINE),
  );
  const draw = (/** @type {number} */ step) => {
    const { value, isNew } = valueAt(values, step);
    element.classList.toggle("new", isNew);
    count.textContent = value?.count ?? "";
    items.classList.toggle("has-front", value?.hasFront ?? false);
    items.replaceChildren(...(value?.shown ?? []).map((item) => make("li", "", item)));
  };
  return { element, draw };
}

/** @param {import("./run-data.js").Variable<string>} variable */
export function plainView({ name, values }) {
  const text = make("dd", "");
  const element = make("div", "", make("dt", "", name), text);
  // Room for its longest value keeps the others in their places.
  const longest = values.reduce((most, [, value]) => Math.max(most, value.length), 1);
  text.style.width = `${longest}ch`;
  const draw = (/** @type {number} */ step) => {
    const { value, isNew } = valueAt(values, step);
    element.classList.toggle("new", isNew);
    element.classList.toggle("unset", value === undefined);
    text.textContent = text.title = value ?? "";
  };
  return { element, draw };
}
