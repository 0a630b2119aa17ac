// The form for a new match, built from the server's reply to /api/form.
import { button, el } from "/page.js";

const choice = (value, label = value) => Object.assign(el("option", label), { value });

function suggestions(id, values) {
  return Object.assign(el("datalist", values.map((value) => choice(value))), { id });
}

function input(list, properties) {
  const node = Object.assign(el("input"), properties);
  node.setAttribute("list", list);
  return node;
}

export function setup(form, match, start, cancel) {
  const games = el("select", form.games.map((game, index) => choice(index, game.title)));
  games.value = Math.max(form.games.findIndex((game) => game.title === match?.title), 0);
  const [help, options, sides] = [el("p"), el(".options"), el(".pad")];
  const addSide = (value = "") =>
    sides.append(input("roster", { value, placeholder: "A name, or Ann + Bob", ariaLabel: "Side" }));
  let fields = [];

  function field(option) {
    const list = "offers-" + option.name;
    const node = option.is_typed ? input(list) : el("select", option.offers.map((word) => choice(word)));
    node.value = option.value;
    node.oninput = () => {
      for (const other of fields) {
        if (option.group && other.group === option.group && other.node !== node) other.node.value = "";
      }
    };
    options.append(el("label", option.name, node), suggestions(list, option.offers));
    return { ...option, node };
  }

  games.onchange = () => {
    const game = form.games[games.value];
    help.textContent = game.help;
    options.replaceChildren();
    fields = game.options.map(field);
    while (sides.children.length < Math.max(game.sides[0], 2)) addSide();
  };

  function submit() {
    const game = form.games[games.value];
    const changed = fields.filter((item) => item.node.value.trim() && item.node.value !== item.value);
    const words = changed.map((item) => `${item.name}=${item.node.value.replaceAll(" ", "")}`);
    const names = [...sides.children].map((node) => node.value.trim()).filter(Boolean);
    const fewest = names.length ? game.sides[0] : 2;
    while (names.length < fewest) names.push(`Player ${names.length + 1}`);
    start({ game: [game.name, ...words].join(" "), players: names.join(", ") });
  }

  match?.sides.forEach((side) => addSide(side.spelt));
  games.onchange();
  return el(
    ".pad",
    el("label", "Game", games), help, options, sides, suggestions("roster", form.roster),
    el(".row", button("Add a side", () => addSide()), button("Cancel", cancel), button("Start", submit, ".go")),
  );
}
