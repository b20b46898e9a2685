"use strict";

/**
 * The elements under `root` that match `selector`.
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Lights the candidates of `node` on the grid of `section`, and no others.
 * @param {HTMLElement} section
 * @param {EventTarget | null} node
 * @returns {void}
 */
function light(section, node) {
  const [lights] = all(section, ".lights");
  const places = node instanceof HTMLElement ? node.dataset.at : undefined;
  lights.replaceChildren();
  for (const place of places ? places.split(" ") : []) {
    const [x, y] = place.split(",");
    const circle = document.createElementNS(lights.namespaceURI, "circle");
    circle.setAttribute("cx", x);
    circle.setAttribute("cy", y);
    circle.setAttribute("r", "11");
    lights.append(circle);
  }
}

/**
 * Makes `article` show one step at a time.
 * @param {HTMLElement} article
 * @returns {Record<string, () => void>} What each key does.
 */
function enliven(article) {
  const [sections, entries] = [all(article, "section"), all(article, "nav li")];
  const [[back], [next], [list]] = [".back", ".next", "nav"].map((it) => all(article, it));
  const skip = /** @type {HTMLInputElement} */ (all(article, ".skip")[0]);
  let current = 0;

  /** @type {(from: number, direction: number) => number | undefined} */
  const nearest = (from, direction) => {
    const skipped = skip.checked && sections[from]?.classList.contains("single");
    return skipped ? nearest(from + direction, direction) : sections[from] && from;
  };

  /** @type {(step: number | undefined) => void} */
  const show = (step) => {
    for (const items of [sections, entries]) {
      items[current].removeAttribute("aria-current");
      items[step ?? current].setAttribute("aria-current", "step");
    }
    current = step ?? current;
    back.setAttribute("aria-disabled", String(nearest(current - 1, -1) === undefined));
    next.setAttribute("aria-disabled", String(nearest(current + 1, 1) === undefined));
    list.scrollTop = entries[current].offsetTop - list.clientHeight / 2;
  };

  const keys = {
    ArrowLeft: () => show(nearest(current - 1, -1)),
    ArrowRight: () => show(nearest(current + 1, 1)),
    Home: () => show(nearest(0, 1)),
    End: () => show(sections.length - 1),
  };
  back.addEventListener("click", keys.ArrowLeft);
  next.addEventListener("click", keys.ArrowRight);
  skip.addEventListener("change", () => {
    article.classList.toggle("skipping", skip.checked);
    show(nearest(current, 1));
  });
  entries.forEach((entry, step) => entry.addEventListener("click", () => show(step)));
  for (const section of sections) {
    section.addEventListener("pointerover", (event) => light(section, event.target));
    section.addEventListener("focusin", (event) => light(section, event.target));
    section.addEventListener("focusout", () => light(section, null));
  }
  article.classList.add("live");
  show(0);
  return keys;
}

// An article for a damaged puzzle has no steps, and one that was cut off has not all of them.
const articles = all(document, "article");
const players = articles
  .filter((article) => all(article, "section").length === Math.max(1, all(article, "nav li").length))
  .map((article) => ({ article, keys: enliven(article) }));

if (articles.length > 1) {
  document.title = "Sudoku, step by step";
}

document.addEventListener("keydown", (event) => {
  // With several puzzles on the page, the keys belong to the one in view.
  const inView = players.find(({ article }) => article.getBoundingClientRect().bottom > innerHeight / 3);
  const action = inView?.keys[event.key];
  if (action && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
});
