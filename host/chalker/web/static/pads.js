// The keypad for whatever input a game asks for.
import { piece } from "/board.js";
import { button, el } from "/page.js";

// Two taps this close together may be one double tap.
export const DOUBLE_TAP_MS = 350;
const TOTALS = { total: "Scored", left: "Left" };
const BULLS = { OB: "25", IB: "Bull" };
const MOST_NUMBER_KEYS = 21;
let isEnteringTotals = false;

function digits(ways, { answer, refuse }) {
  const typed = el("output");
  const key = (digit) => button(digit, () => (typed.value = (typed.value + digit).slice(0, 6)));
  const backspace = button("⌫", () => (typed.value = typed.value.slice(0, -1)));
  function submit(way) {
    const text = typed.value;
    typed.value = "";
    if (text) answer(way, text);
    else refuse(way === "total" ? "Key the score first, or 0 for no score" : "Key the number first");
  }
  const submitButtons = ways.map(([way, label]) => button(label, () => submit(way), ".go"));
  return el(".digits", el(".keys.three", [..."1234567890"].map(key), backspace), el(".beside", typed, submitButtons));
}

// Return a row with one key for each bed of a game's one target, and a function that updates it.
// A key stays in place, dimmed, if a later dart of the turn has no use for it.
function quickKeys(play) {
  const node = el(".row.quick");
  let keys = new Map();
  function update(offered) {
    if (offered.some(({ word }) => !keys.has(word))) {
      keys = new Map(offered.map(({ word }) => [word, button("", () => play(word), ".go")]));
      node.replaceChildren(...keys.values(), button("Miss", () => play("MISS")));
    }
    node.hidden = !offered.length;
    for (const [word, key] of keys) {
      const bed = offered.find((each) => each.word === word)?.bed;
      key.disabled = !bed;
      key.textContent = bed ? "Hit " + bed : "";
    }
  }
  return { node, update };
}

// Return the keys for darts, and a function that marks them for a later ask in the same turn.
// `others` shares the last row, so that no key moves when a choice comes or goes.
function beds(ask, { answer }, others) {
  const rings = { ...(ask.two_singles ? { I: "Inner", O: "Outer" } : { S: "Single" }), D: "Double", T: "Treble" };
  const [single] = Object.keys(rings);
  let [ring, marks] = [single, ask.beds];
  const tabs = Object.entries(rings).map(([letter, label]) => [letter, button(label, () => pick(letter))]);
  const numbers = Array.from({ length: 20 }, (_, index) => bedKey(index + 1, () => ring + (index + 1)));
  const bulls = Object.entries(BULLS).map(([bed, label]) => bedKey(label, () => bed));
  const play = (dart) => (pick(single), answer("dart", dart));
  const quick = quickKeys(play);
  const miss = button("Miss", () => play("MISS"));

  function bedKey(label, bed) {
    const node = button([label, el("small")], () => {
      const [dart, wasSingle] = [bed(), ring === single];
      pick(single);
      answer("dart", dart);
      // The key now means a single, which the second tap of a double tap must not score.
      if (wasSingle) return;
      node.disabled = true;
      setTimeout(() => (node.disabled = false), DOUBLE_TAP_MS);
    });
    node.ariaLabel = label;
    return { node, bed };
  }

  function pick(letter) {
    ring = letter;
    for (const { node } of [...numbers, ...bulls]) node.disabled = false;
    mark();
  }

  function mark(later) {
    if (later) {
      marks = later.beds;
      quick.update(later.quick);
      miss.style.visibility = later.quick.length ? "hidden" : "";
    }
    for (const [letter, tab] of tabs) {
      const counts = numbers.some((_, index) => marks[letter + (index + 1)]?.use === "counts");
      tab.ariaPressed = letter === ring;
      tab.dataset.use = counts ? "counts" : "";
    }
    for (const { node, bed } of [...numbers, ...bulls]) {
      const { use = "", card = "", colour = "" } = marks[bed()] ?? {};
      Object.assign(node.dataset, { use, colour });
      node.lastChild.textContent = card;
      node.lastChild.classList.toggle("red", /[♥♦]/.test(card));
    }
  }

  mark(ask);
  const keys = el(".keys.beds", [...numbers, ...bulls].map(({ node }) => node), miss, others);
  return [[quick.node, el(".row", tabs.map(([, tab]) => tab)), keys], mark];
}

function dice(ask, { answer }) {
  const faces = [];
  const shown = el(".pieces");
  const done = ask.fewest < ask.count && button("", send, ".go");
  function show() {
    shown.replaceChildren(...faces.map(piece));
    if (done) done.textContent = faces.length || ask.fewest ? "Done" : "None";
  }
  function send() {
    answer("dice", faces.splice(0).join(""));
    show();
  }
  function key(face) {
    const node = button(piece(face), () => {
      faces.push(face);
      show();
      if (faces.length === ask.count) send();
    });
    node.ariaLabel = "Die " + face;
    return node;
  }
  show();
  const backspace = button("⌫", () => {
    faces.pop();
    show();
  });
  return [el(".entered", shown, backspace, done), el(".keys.three.dice", [..."123456"].map(key))];
}

function number(ask, actions) {
  if (ask.values.length > MOST_NUMBER_KEYS) return digits([["number", "Enter"]], actions);
  return el(".keys", ask.values.map((value) => button(value, () => actions.answer("number", String(value)))));
}

// Return the pad's `node`. The keys for darts also have `update(ask)`, which keeps them in place
// for the turn's next dart: a key that is replaced under a finger loses its tap.
// `actions` has `answer(way, text)`, `refuse(words)`, and `redraw()` for a change of keys.
export function pad(ask, actions) {
  const heading = el("h2");
  const why = el("p.why");
  const others = el("fieldset.choices");
  const hasTotals = ask.totals?.length > 0;
  let keys, mark;
  if (hasTotals && isEnteringTotals) keys = digits(ask.totals.map((way) => [way, TOTALS[way]]), actions);
  else if (ask.kind === "darts") [keys, mark] = beds(ask, actions, others);
  else keys = { dice, number }[ask.kind]?.(ask, actions);

  function swap() {
    isEnteringTotals = !isEnteringTotals;
    actions.redraw();
  }

  function update(now) {
    mark?.(now);
    heading.textContent = now.prompt;
    why.textContent = now.why_not_done;
    const choices = now.choices.map(({ label, value }, index) =>
      button([label, value && el("small", value)], () => actions.answer("choice", String(index))),
    );
    if (hasTotals) {
      const swapKey = button(isEnteringTotals ? "Key darts" : "Key totals", swap);
      swapKey.disabled = !now.totals.length;
      choices.unshift(swapKey);
    }
    others.replaceChildren(...choices);
  }

  update(ask);
  const node = el(".pad." + ask.kind + "-pad", el(".prompt", heading, why), keys, !mark && others);
  return { node, update: mark && update };
}
