// The keypad for whatever input a game asks for. It calls `answer(way, text)` with the entry.
import { piece } from "/board.js";
import { button, el } from "/page.js";

const TOTALS = { total: "Scored", left: "Left" };
let isEnteringTotals = false;

function digits(ways, answer) {
  const typed = el("output");
  const key = (digit) => button(digit, () => (typed.value = (typed.value + digit).slice(0, 6)));
  const backspace = button("⌫", () => (typed.value = typed.value.slice(0, -1)));
  const submitButtons = ways.map(([way, label]) => button(label, () => answer(way, typed.value || "0"), ".go"));
  return el(".pad", typed, el(".keys.three", [..."1234567890"].map(key), backspace), el(".row", submitButtons));
}

function beds(ask, answer) {
  const singles = ask.two_singles ? { I: "Inner", O: "Outer" } : { S: "Single" };
  const rings = Object.entries({ ...singles, D: "Double", T: "Treble" });
  let ring;
  const tabs = rings.map((_, index) => button(rings[index][1], () => pick(index)));
  function pick(chosen) {
    ring = rings[chosen][0];
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", index === chosen));
  }
  pick(0);
  const numbers = Array.from({ length: 20 }, (_, index) => button(index + 1, () => answer("dart", ring + (index + 1))));
  const named = Object.entries({ MISS: "Miss", OB: "25", IB: "Bull" });
  const others = named.map(([dart, label]) => button(label, () => answer("dart", dart)));
  return el(".pad", el(".row", tabs), el(".keys", numbers), el(".row", others));
}

function darts(ask, answer) {
  if (!ask.totals.length) return beds(ask, answer);
  const swap = button(isEnteringTotals ? "Key darts" : "Key totals", () => {
    isEnteringTotals = !isEnteringTotals;
    node.replaceWith(darts(ask, answer));
  });
  const ways = ask.totals.map((way) => [way, TOTALS[way]]);
  const node = el(".pad", isEnteringTotals ? digits(ways, answer) : beds(ask, answer), swap);
  return node;
}

function dice(ask, answer) {
  const faces = [];
  const shown = el(".pieces");
  const show = () => shown.replaceChildren(...faces.map(piece));
  const send = () => answer("dice", faces.splice(0).join(""));
  function key(face) {
    const node = button(piece(face), () => {
      faces.push(face);
      show();
      if (faces.length === ask.count) send();
    });
    node.ariaLabel = "Die " + face;
    return node;
  }
  const backspace = button("⌫", () => show(faces.pop()));
  const done = ask.fewest < ask.count && button("Done", send, ".go");
  return el(".pad", shown, el(".keys.three", [..."123456"].map(key)), el(".row", backspace, done));
}

function number(ask, answer) {
  if (ask.values.length > 40) return digits([["number", "Enter"]], answer);
  return el(".keys", ask.values.map((value) => button(value, () => answer("number", String(value)))));
}

export function pad(ask, answer) {
  const choices = ask.choices.map(({ label, value }, index) =>
    button([label, value && el("small", value)], () => answer("choice", String(index))),
  );
  const keys = { darts, dice, number }[ask.kind]?.(ask, answer);
  return el(".pad", ask.prompt && el("h2", ask.prompt), keys, choices.length > 0 && el(".choices", choices));
}
