// Turns data-command buttons and forms into commands. A tap lands once where it was aimed, or is told why not.
//
// Taps wait their turn, and a lone button's is for this scene and turn unless it is data-anytime.
// One that is data-repeats may be tapped again before its last tap is answered.

import { call } from "./api.js";
import { bodyOf, onUse } from "./controls.js";
import { byId, emit } from "./dom.js";
import { sending, whyStuck } from "./drafts.js";
import { json } from "./forms.js";
import { askFaces } from "./keypad.js";
import { code, device, tab } from "./keys.js";
import { caughtUp, live, setUi } from "./live.js";
import { tell } from "./notices.js";

const TRIES = 3;
const BETWEEN_TRIES = 400;
const BEHIND = "This screen is behind the table, so that was not sent. It is catching up.";
const GONE = "The screen changed before that tap’s turn came, so it was not sent.";

// Commands whose answer was lost, each with what was sent, so that trying again cannot do it twice.
const unanswered = new Map(JSON.parse(tab.get(`${code}:unanswered`) ?? "[]"));
let queue = Promise.resolve();
let answeredAt = 0;

const usesRealDice = () => live.real_dice && device.get("app-dice") !== "yes";

// The same command on the same version is one wish, from however many taps or tabs.
// Pages on a plain-http network have no crypto.subtle, so this is FNV-1a.
function idempotencyKey(version, command) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(command))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return `${version}-${hash.toString(36)}`;
}

function note(wish, attempt) {
  attempt ? unanswered.set(wish, attempt) : unanswered.delete(wish);
  tab.set(`${code}:unanswered`, JSON.stringify([...unanswered]));
}

async function deliver(wish, version, sent) {
  const key = { "Idempotency-Key": idempotencyKey(version, sent) };
  note(wish, { version, sent });
  for (let tries = 1; ; tries++) {
    const result = await call("POST", "commands", sent, key);
    if (result.status) note(wish, null);
    if (result.status || tries === TRIES) return result;
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES));
  }
}

function withFaces(sent, { roll, asking }, faces) {
  if (!faces.length) return { ...sent, asking, by_hand: false };
  return { ...sent, asking, dice: { ...sent.dice, [roll]: [...(sent.dice?.[roll] ?? []), ...faces] } };
}

async function post(command, aim) {
  const [wish, seen] = [JSON.stringify(command), live.version];
  const fresh = { ...command, ...aim, ...(usesRealDice() && { by_hand: true }) };
  const earlier = unanswered.get(wish);
  let { version, sent } = earlier ?? { version: seen, sent: fresh };
  for (;;) {
    const result = await deliver(wish, version, sent);
    const landed = Boolean(earlier) && result.ok && result.view.version <= seen;
    if (result.error?.code !== "needs_dice") return { ...result, sent, landed };
    const { asking } = result.error;
    const faces = await askFaces(result.error, () => stillAsked({ ...sent, asking }));
    if (!faces) return null;
    sent = withFaces(sent, result.error, faces);
  }
}

// With too few faces nothing can be rolled, so this only asks.
async function stillAsked(sent) {
  const { error } = await call("POST", "commands", sent);
  return ["needs_dice", "unreachable", undefined].includes(error?.code) || live.paused ? "" : error.message;
}

/** Send a command as this seat. A refusal is shown; `done` runs once it is accepted. */
export async function send(command, done = () => {}, aim = {}) {
  if (live.shown !== live.role && command.do !== "x_card") return tell("You are only looking. Go back to your screen to act.");
  const result = await post(command, aim);
  if (!result) return;
  answeredAt = Math.max(answeredAt, result.view?.version ?? 0);
  const again = () => inTurn(() => send(command, done, aim));
  const overrule = () => inTurn(() => send({ ...result.sent, force: true }, done));
  if (result.ok) done(result);
  if (result.landed) tell("That had arrived the first time, so it was not done twice.", { "Do it again": again });
  else if (!result.status) tell(result.error.message, { "Try again": again });
  else if (!result.ok) tell(result.error.message, result.error.can_force && live.role === "gm" ? { Overrule: overrule } : {});
  await caughtUp(answeredAt);
}

function inTurn(act) {
  const turn = queue.then(async () => ((await caughtUp(answeredAt)) ? act() : tell(BEHIND)));
  queue = turn.catch(() => {});
  return turn;
}

// Each tap of Undo goes one step further back, but never to a step that came after the tap.
function repeated(control, tapped) {
  const now = json(control.dataset.command);
  return now.do === "take_back" && now.version > tapped.version ? tapped : now;
}

onUse("command", (control, tapped, button) => {
  if (tapped.do === "x_card") return send(tapped);
  const isForm = control.matches("form");
  const aim = isForm || control.closest("[data-anytime]") ? {} : { moment: live.moment };
  const inDialog = byId("dialog").contains(control) && !control.closest("[data-stay]");
  const toTop = control.closest("[data-then-top]");
  // A pick that the server has yet to draw, such as who rolls, changes the rest of its form.
  const settled = live.current;
  const sent = isForm && sending(control);
  const done = (result) => {
    if (sent) sent();
    if (control.dataset.thenUi) setUi(json(control.dataset.thenUi));
    if (inDialog) byId("dialog").close();
    if (toTop) scrollTo(0, 0);
    emit("answered", { control, result });
  };
  return inTurn(() => {
    if (!control.isConnected) return tell(GONE);
    if (isForm && whyStuck(control)) return tell(`${whyStuck(control)} Nothing was sent.`);
    if (control.disabled) return;
    if (control.matches("[data-repeats]")) return send(repeated(control, tapped), done);
    return send(isForm && !settled ? bodyOf(control, "command", button) : tapped, done, aim);
  });
});
