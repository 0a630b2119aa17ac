// The virtual scoreboard: its LEDs, its buzzer, and a dartboard and keys to click.
import { button, byId, listen, post, loadToken } from "/page.js";

const RINGS = { I: [15, 49], T: [49, 62], O: [62, 87], D: [87, 100] };
let palette = [];
let buzzer = null;
let touches = Promise.resolve();

function touch(name) {
  touches = touches.then(async () => {
    const reply = await post("touch", { name }, 1);
    if (reply.error) byId("message").textContent = "Open the link that chalker serve printed.";
  });
}

function shape(tag, attributes, bed) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  if (bed) Object.assign(node, { id: bed, onclick: () => touch("dart " + bed) });
  return byId("dartboard").appendChild(node);
}

function drawDartboard(parts) {
  palette = parts.palette;
  byId("dartboard").replaceChildren();
  shape("circle", { r: 119, class: "surround" }).onclick = () => touch("miss");
  const point = (r, sector) => [r * Math.sin((sector * Math.PI) / 10), -r * Math.cos((sector * Math.PI) / 10)];
  parts.numbers.forEach((number, sector) => {
    const [from, to] = [sector - 0.5, sector + 0.5];
    for (const [ring, [a, b]] of Object.entries(RINGS)) {
      const d = `M${point(a, from)}L${point(b, from)}A${b},${b} 0 0 1 ${point(b, to)}L${point(a, to)}A${a},${a} 0 0 0 ${point(a, from)}`;
      const colours = "IO".includes(ring) ? ["black", "cream"] : ["red", "green"];
      shape("path", { d, class: colours[sector % 2] }, ring + number);
    }
    const [x, y] = point(109, sector);
    shape("text", { x, y }).textContent = number;
  });
  shape("circle", { r: 15, class: "green" }, "OB");
  shape("circle", { r: 7, class: "red" }, "IB");
}

function drawPanel({ width, pixels }) {
  const context = byId("panel").getContext("2d");
  const pitch = 1024 / width;
  context.clearRect(0, 0, 1024, 512);
  for (let index = 0; index < pixels.length / 2; index++) {
    context.fillStyle = palette[pixels[2 * index + 1]];
    context.beginPath();
    context.arc(((index % width) + 0.5) * pitch, (Math.floor(index / width) + 0.5) * pitch, pitch * 0.42, 0, 7);
    context.fill();
  }
}

function tone([hertz, volume]) {
  buzzer?.stop();
  buzzer = null;
  if (!hertz || !volume || !byId("sound").checked) return;
  const audio = (tone.audio ??= new AudioContext());
  buzzer = new OscillatorNode(audio, { type: "square", frequency: hertz });
  buzzer.connect(new GainNode(audio, { gain: volume / 1000 })).connect(audio.destination);
  buzzer.start();
  buzzer.stop(audio.currentTime + 1);
}

loadToken();
byId("keypad").append(...[..."123A456B789C*0#D"].map((key) => button(key, () => touch(key))));
for (const name of ["start", "next", "undo", "miss"]) {
  byId("buttons").append(button(name.toUpperCase(), () => touch(name), name === "start" ? ".go" : ""));
}
listen("/events?sim", { parts: drawDartboard, panel: drawPanel, tone });
