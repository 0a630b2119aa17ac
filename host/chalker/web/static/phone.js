// Keep score from a phone. Each request carries `after`, the last record that this page drew, so
// the server can refuse it if the match has changed since.
import { board, boardName } from "/board.js";
import { pad } from "/pads.js";
import { button, byId, el, listen, post, loadToken } from "/page.js";
import { setup } from "/setup.js";
import { block } from "/tables.js";

const views = new Map();
let chosen = new URLSearchParams(location.search).get("board");
let isSettingUp = false;
// As JSON: the view that is on the page, and the ask that its controls are for.
let drawnView = "";
let drawnAsk = "";

const showMessage = (words = "") => (byId("message").textContent = words);
const showControls = (...nodes) => byId("controls").replaceChildren(...nodes.filter(Boolean));

async function send(action, fields) {
  byId("controls").inert = true;
  const reply = await post(action, { board: chosen, ...fields });
  byId("controls").inert = false;
  showMessage(reply.error);
  return reply;
}

function showPad(view, ask, path) {
  async function answer(way, text) {
    const longerPath = [...path, { way, text }];
    const reply = await send("answer", { after: view.after, path: longerPath });
    if (reply.ask && views.get(chosen).after === view.after) showPad(view, reply.ask, longerPath);
  }
  const back = path.length
    ? button("Back", () => showPad(view, view.ask, []))
    : view.match && button("Undo", () => send("undo", { after: view.after }));
  showControls(ask && pad(ask, answer), el(".row", back, button("New match", openForm)));
}

function closeForm() {
  isSettingUp = false;
  drawnView = drawnAsk = "";
  draw();
}

async function openForm() {
  const form = await send("form");
  if (form.error) return;
  async function start(plan) {
    const fields = { ...plan, after: views.get(chosen).after };
    let reply = await send("start", { ...fields, give_up: false });
    if (reply.question && confirm(reply.question)) reply = await send("start", { ...fields, give_up: true });
    if (reply.record) closeForm();
  }
  isSettingUp = true;
  showControls(setup(form, views.get(chosen).match, start, closeForm));
}

function choose(name) {
  chosen = name;
  history.replaceState(null, "", "?board=" + encodeURIComponent(name));
  closeForm();
}

function listBoards() {
  const tabs = [...views.values()].map((item) =>
    button(boardName(item), () => choose(item.board), item.board === chosen ? ".go" : ""),
  );
  byId("boards").replaceChildren(...(tabs.length > 1 || !views.has(chosen) ? tabs : []));
}

function draw() {
  const view = views.get(chosen);
  if (drawnView === JSON.stringify(view)) return;
  drawnView = JSON.stringify(view);
  listBoards();
  byId("score").replaceChildren(board(view));
  byId("score").dataset.after = view.after;
  byId("night").replaceChildren(...(view.night?.tables ?? []).filter((item) => item.rows.length).map(block));
  // Redraw the controls only if the match changed, or a half-entered score would be lost.
  const asked = JSON.stringify([view.after, view.ask]);
  if (isSettingUp || drawnAsk === asked) return;
  drawnAsk = asked;
  if (!loadToken()) showControls(el("p", "Scan the owner's QR code to keep score."));
  else if (view.after === undefined) showControls(el("p", "This board can only be watched just now."));
  else showPad(view, view.ask, []);
}

loadToken();
addEventListener("hashchange", closeForm);
listen("/events", {
  board(view) {
    const isNew = !views.has(view.board);
    views.set(view.board, view);
    chosen ??= view.board;
    if (isNew) listBoards();
    if (view.board === chosen) draw();
  },
});
