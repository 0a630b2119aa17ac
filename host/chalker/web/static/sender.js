// Send a marker's taps to one board, one at a time and in order. Each request carries `after`, the
// last record that this page drew, so the server can refuse it if the match has changed since.
import { post } from "/page.js";

// How long to wait for the view that a refusal as stale says is on its way.
const STALE_WAIT_MS = 3000;

// `current()` returns the board's view. Call `noteView` when that changes. `onChange()` is called
// when `darts` or `isBusy` changes, and `onError(words)` when something was not counted.
export function makeSender(current, onChange, onError) {
  const sender = { darts: [], isBusy: false, noteView: () => {}, send, sendDart };
  // How many darts the turn can still take, counting those in the queue.
  let dartsInHand = 0;

  function viewWhere(isAwaited, timeout) {
    return new Promise((resolve) => {
      sender.noteView = () => (!current()?.marker || isAwaited(current())) && resolve();
      sender.noteView();
      if (timeout) setTimeout(resolve, timeout);
    });
  }

  // Return the reply once the view shows its effect, so that no key is live on an old score.
  async function request(action, fields) {
    const { board, after } = current();
    const reply = await post(action, { board, after, ...fields });
    if (reply.record) await viewWhere((view) => view.after >= reply.record || view.after < after);
    if (reply.is_stale) await viewWhere((view) => view.after !== after, STALE_WAIT_MS);
    return reply;
  }

  // Send anything but a dart. `then(reply)` may change the keys before they are live again.
  async function send(action, fields, then = () => {}) {
    sender.isBusy = true;
    onChange();
    const reply = await request(action, fields);
    sender.isBusy = false;
    then(reply);
    if (reply.error) onError(reply.error);
    onChange();
  }

  // The darts of one turn wait in a queue. None of them ever passes to the next turn.
  async function sendDart(dart) {
    const { darts } = sender;
    const { turn } = current().marker;
    const isFirst = darts.push(dart) === 1;
    if (isFirst) dartsInHand = current().ask.in_hand;
    sender.isBusy = darts.length >= dartsInHand;
    onChange();
    while (isFirst && darts.length) {
      const reply = await request("answer", { path: [{ way: "dart", text: darts[0] }] });
      const view = current();
      const hasTurnEnded = view?.marker?.turn !== turn || view.ask?.kind !== "darts";
      const unsent = darts.slice(1).join(" ");
      if (reply.error) onError(reply.error + (unsent && `. Not counted: ${unsent}`));
      else if (unsent && view?.after !== reply.record) onError(`Not counted, as the board moved on: ${unsent}`);
      else if (unsent && hasTurnEnded) onError(`Not counted, as the turn had ended: ${unsent}`);
      const goesOn = !reply.error && !hasTurnEnded && view.after === reply.record;
      darts.splice(0, goesOn ? 1 : darts.length);
      dartsInHand -= 1;
      sender.isBusy &&= darts.length > 0;
      onChange();
    }
  }

  return sender;
}
