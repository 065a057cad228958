// The page's socket. It morphs each region into the element of that id, and reconnects unaided.

import { byId, emit, make } from "./dom.js";
import { code, device, forgetSeat, isForThisPage, keepSeat, seatToken, tab } from "./keys.js";
import { morph } from "./morph.js";
import { sayOffline } from "./notices.js";

const PING_EVERY = 15_000;
const PONG_WITHIN = 5_000;
const LONGEST_WAIT = 3_000;
const MANY_FAILURES = 12;
const MAY_HAVE_MOVED = " If the table has a new address, open its new invitation and knock.";
const FOR_GOOD = [4401, 4403, 4404];
const CATCH_UP_WITHIN = 5_000;
const NO_SEAT = "This device has no seat at this table.";
const NOT_THE_STAGE = "That link is a seat’s, and would show its secrets. The GM or host has the stage’s own link in their menu.";
const ONLY_THE_STAGE = "That link is the stage’s, and gives no seat.";

/** The last frame's facts, and `ui`: what this screen has open or selected. */
export const live = {
  version: 0,
  terms: {},
  ui: { ...JSON.parse(tab.get(`${code}:ui`) ?? "{}"), ...JSON.parse(device.get("seen") ?? "{}") },
};

// Each region's HTML, which later frames patch by line.
const lines = new Map();
let socket, retry, silence, refusal;
let failures = 0;
let asked = 0;
let ended = false;

/** Change what the screen shows. An empty value clears its key, and "seen_" keys outlast the tab. */
export function setUi(changes) {
  const entries = Object.entries({ ...live.ui, ...changes }).filter(([, value]) => value);
  live.ui = Object.fromEntries(entries.map(([key, value]) => [key, String(value)]));
  const lasting = entries.filter(([key]) => !/^(dialog|about|pages|behind|form_.*)$/.test(key));
  tab.set(`${code}:ui`, JSON.stringify(Object.fromEntries(lasting)));
  const seen = entries.filter(([key]) => key.startsWith("seen_"));
  device.set("seen", JSON.stringify(Object.fromEntries(seen)));
  asked += 1;
  live.current = false;
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ ui: live.ui, n: asked }));
}

export function connect() {
  clearTimeout(retry);
  if (ended) return;
  if (!seatToken()) return end(NO_SEAT);
  drop();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/table/${code}/screen`);
  socket.onopen = () => socket.send(JSON.stringify({ token: seatToken(), ui: live.ui, n: asked }));
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = (event) => (FOR_GOOD.includes(event.code) ? end(refusal ?? NO_SEAT) : lost());
  silence = setTimeout(lost, 2 * PONG_WITHIN);
}

/** A sleeping phone's socket can look open when it is dead, so ask it. */
export function checkPulse() {
  if (!socket) return connect();
  if (socket.readyState !== WebSocket.OPEN || silence) return;
  socket.send('{"ping":1}');
  silence = setTimeout(lost, PONG_WITHIN);
}

function drop() {
  silence = clearTimeout(silence);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function lost() {
  drop();
  document.body.dataset.live = "no";
  sayOffline(refusal ?? `Offline. Your seat is safe: reconnecting…${failures < MANY_FAILURES ? "" : MAY_HAVE_MOVED}`);
  refusal = undefined;
  retry = setTimeout(connect, Math.min(LONGEST_WAIT, 250 * 2 ** failures++) * (1 - Math.random() / 3));
}

function end(message) {
  ended = true;
  drop();
  forgetSeat();
  sayOffline("");
  const reason = make("p", {}, message);
  const again = make("a", { className: "button primary", href: `/join/${code}` }, "Join this table");
  const ticket = make("div", { className: "ticket" }, make("h1", {}, "No seat here"), reason, again);
  document.body.className = "";
  document.body.replaceChildren(make("main", { className: "foyer" }, ticket));
}

function receive(frame) {
  silence = clearTimeout(silence);
  if (frame.error) refusal = frame.error.message;
  if (!frame.regions) return;
  if (!isForThisPage(frame.role)) return end(frame.role === "stage" ? ONLY_THE_STAGE : NOT_THE_STAGE);
  const { regions, patches, log, older, events, afresh, ...facts } = frame;
  for (const [id, html] of Object.entries(regions)) lines.set(id, html.split("\n"));
  for (const [id, splices] of Object.entries(patches)) {
    for (const [from, to, others] of splices) lines.set(id, [...lines.get(id).slice(0, from), ...others, ...lines.get(id).slice(to)]);
    regions[id] = lines.get(id).join("\n");
  }
  if (!live.role) keepSeat(frame.role);
  Object.assign(live, facts, { current: frame.n === asked });
  failures = 0;
  sayOffline("");
  Object.assign(document.body.dataset, { live: "yes", role: frame.shown, version: frame.version });
  for (const [id, html] of Object.entries(regions)) {
    if (id !== "dialog" && byId(id)) morph(byId(id), html);
  }
  emit("frame", { events: [], ...frame, current: live.current });
}

/** Whether the page comes to show that version, and all that it has asked for, in good time. */
export function caughtUp(version) {
  const there = () => live.version >= version && live.current;
  if (there()) return true;
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const timers = [setTimeout(checkPulse, 1000), setTimeout(settle, CATCH_UP_WITHIN)];
    function settle() {
      waiting.abort();
      timers.forEach(clearTimeout);
      resolve(there());
    }
    document.addEventListener("spookshow:frame", () => there() && settle(), { signal: waiting.signal });
  });
}

export function start() {
  connect();
  setInterval(checkPulse, PING_EVERY);
  addEventListener("online", checkPulse);
  addEventListener("offline", () => ended || lost());
  addEventListener("hashchange", () => location.hash.includes("token=") && location.reload());
  document.addEventListener("visibilitychange", () => document.hidden || checkPulse());
}
