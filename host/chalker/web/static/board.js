// Draws a board from its view (see bridge/view.py), with no code for any particular game.
import { el } from "/page.js";
import { paged } from "/tables.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MARKS = ["", "╱", "╳", "⊗"];

// A die for "1" to "6", or else a playing card.
export function piece(text) {
  if (!/^[1-6]$/.test(text)) return el(/[♥♦]/.test(text) ? ".card.red" : ".card", text);
  const on = PIPS[text - 1];
  return el(".die", Array.from({ length: 9 }, (_, index) => el(on.includes(index) ? "i.pip" : "i")));
}

function table(rows) {
  const row = (cells, index) => el("tr", cells.map((cell) => el(index ? "td" : "th", cell)));
  return el("table", rows.map(row));
}

function side(item) {
  const node = el(
    ".side" + ["due", "out", "won"].map((state) => (item[state] ? "." + state : "")).join(""),
    el(".name", item.name, item.person && el("small", item.person)),
    el(".score", item.score),
    el(
      ".figures",
      item.tally.map(({ unit, count }) => el("span", el("small", unit), count)),
      item.last && el("span", /^[+-]?\d+$/.test(item.last) && el("small", "last"), item.last),
    ),
  );
  node.style.setProperty("--letters", Math.max(item.name.length, 8));
  node.style.setProperty("--digits", Math.max(item.score.length, 3));
  return node;
}

function shorten(name, maxLength) {
  const words = name.split(/[ +]+/).map((word) => [...word]);
  if (name.length <= maxLength) return name;
  return (words.length > 1 ? words.map((word) => word[0]) : words[0]).slice(0, maxLength).join("");
}

// The table beside the scores: cricket's marks, or else the game's score sheet.
function scoreSheet(match) {
  const names = ["", ...match.sides.map((item) => shorten(item.name, match.sides.length > 4 ? 3 : 7))];
  const marks = match.marks.map((item) => [item.target, ...item.marks.map((count) => MARKS[count])]);
  const rows = marks.length ? marks : match.sheet;
  if (!rows.length) return null;
  const node = el(marks.length ? ".sheet.marks" : ".sheet", table([names, ...rows]));
  match.marks.forEach((item, index) => node.firstChild.children[index + 1].classList.toggle("dead", !item.live));
  node.style.setProperty("--rows", Math.max(rows.length + 1, 7));
  node.style.setProperty("--columns", names.length + 1);
  return node;
}

function turn(item) {
  const slots = Array.from({ length: Math.min(item.in_hand, 3) }, (_, index) =>
    el(item.hint[index] ? ".dart.hint" : ".dart.empty", item.hint[index] || "·"),
  );
  const before = item.before.length > 0 && "last darts " + item.before.join(" ");
  const notes = [item.prompt, ...item.notes].filter(Boolean);
  return el(
    "footer",
    el(".words", el("b", item.person), el("span", notes.join(" · ") || before)),
    el(".pieces", item.hand.map(piece)),
    el(".pieces", item.darts.map((dart) => el(".dart", dart)), slots),
  );
}

export function banner(item) {
  const tone = ["good", "bad"].includes(item.tone) ? item.tone : "plain";
  const node = el(".banner." + tone, el("span", item.person), el(".pieces", item.hand.map(piece)), el("b", item.words));
  node.style.setProperty("--letters", Math.max(item.words.length, 5));
  return node;
}

export const boardName = (view) => "Board " + view.board.slice(-4);

function header(view, title, detail) {
  const name = boardName(view);
  return el(
    "header",
    el("b", title),
    el("span", detail),
    view.online ? el("em", name) : el("em.away", name + " is out of touch"),
  );
}

function headline(night) {
  const node = el(".headline", night.headline);
  node.style.setProperty("--letters", Math.max(night.headline.length, 8));
  return node;
}

const framed = (view, ...parts) => el(view.online ? ".board" : ".board.offline", el(".face", parts));

export function nightBoard(view) {
  const { night } = view;
  return framed(view, header(view, night.title), headline(night), paged(night.tables));
}

export function board(view) {
  const { match, night } = view;
  const head = header(view, match?.title ?? "Chalker", match && [...match.options, match.counts].join(" · "));
  const above = night && headline(night);
  if (match) {
    const sides = el(match.sides.length > 2 ? ".sides.rows" : ".sides.duel", match.sides.map(side));
    sides.style.setProperty("--sides", match.sides.length);
    const foot = match.turn ? turn(match.turn) : el("footer.verdict", match.verdict);
    return framed(view, above, head, el(".middle", sides, scoreSheet(match)), foot);
  }
  return framed(view, above, head, el(".idle", "No match"));
}
