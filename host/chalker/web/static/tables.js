// Draw tables in the largest font that fits their box, cycling through pages if need be.
import { el } from "/page.js";

const PAGE_MS = 8000;
// The lines that a block's title and column headings take.
const HEADER_LINES = 2;
const MIN_LINES = 9;
// The layouts to try, each as [columns on a page, lines in a column].
const LAYOUTS = [[1, 10], [2, 10], [1, 14], [1, 18]];
// A font is legible if it is at least 1/MAX_LINES_PER_SCREEN of the screen's height, or at least
// MIN_FONT_FRACTION of the largest size that any layout allows.
const MAX_LINES_PER_SCREEN = 30;
const MIN_FONT_FRACTION = 0.7;
const isNumeric = (cell) => /^[-+\d\s.,–½=]*$/.test(cell);

export function block({ title, columns, rows }) {
  const kinds = columns.map((_, index) => (rows.every((row) => isNumeric(row[index] ?? "")) ? "" : ".text"));
  const line = (tag, cells) => el("tr", cells.map((cell, index) => el(tag + (kinds[index] ?? ""), cell)));
  const head = columns.some(Boolean) && line("th", columns);
  return el(".block", title && el("h2", title), el("table", head, rows.map((row) => line("td", row))));
}

// A long table is cut into even parts, and short ones share a column.
function columnsOf(tables, lines) {
  const columns = [];
  let linesLeft = 0;
  for (const table of tables) {
    const size = Math.ceil(table.rows.length / Math.ceil(table.rows.length / (lines - HEADER_LINES)));
    for (let index = 0; index < table.rows.length; index += size) {
      const rows = table.rows.slice(index, index + size);
      if (rows.length + HEADER_LINES > linesLeft) {
        columns.push(el(".column"));
        linesLeft = lines;
      }
      columns.at(-1).append(block({ ...table, rows }));
      linesLeft -= rows.length + HEADER_LINES;
    }
  }
  return columns;
}

// Set and return the largest font size that fits. All lengths are in ems, so one trial is enough.
function fit(page, node) {
  const trial = node.clientHeight / MIN_LINES / 1.3;
  page.style.setProperty("font-size", trial + "px");
  page.classList.add("measured");
  node.replaceChildren(page);
  const scale = 0.98 * Math.min(1, node.clientWidth / page.offsetWidth, node.clientHeight / page.offsetHeight);
  page.classList.remove("measured");
  page.style.setProperty("font-size", trial * scale + "px");
  return trial * scale;
}

// Of the layouts whose font is legible, use the one with the fewest pages.
function pagesOf(tables, node) {
  const layouts = LAYOUTS.map(([across, lines]) => {
    const columns = columnsOf(tables, lines);
    const pages = Array.from({ length: Math.ceil(columns.length / across) }, (_, index) =>
      el(".page", columns.slice(index * across, (index + 1) * across)),
    );
    return { pages, fontSize: Math.min(...pages.map((page) => fit(page, node))) };
  });
  const largest = Math.max(...layouts.map((layout) => layout.fontSize));
  const smallestLegible = Math.min(innerHeight / MAX_LINES_PER_SCREEN, MIN_FONT_FRACTION * largest);
  const legible = layouts.filter((layout) => layout.fontSize >= smallestLegible);
  return legible.sort((one, other) => one.pages.length - other.pages.length || other.fontSize - one.fontSize)[0].pages;
}

export function paged(tables) {
  const node = el(".tables");
  let pages = [];
  let pagesTurned = 0;
  function draw() {
    const index = pagesTurned % pages.length;
    node.replaceChildren(...pages.slice(index, index + 1));
    if (pages.length > 1) node.append(el(".page-number", `${index + 1} / ${pages.length}`));
  }
  const sizes = new ResizeObserver(() => {
    pages = node.clientHeight && node.clientWidth ? pagesOf(tables, node) : [];
    draw();
  });
  const timer = setInterval(() => {
    pagesTurned += 1;
    if (node.isConnected) return draw();
    clearInterval(timer);
    sizes.disconnect();
  }, PAGE_MS);
  sizes.observe(node);
  return node;
}
