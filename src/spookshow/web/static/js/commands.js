// Turns data-command buttons and forms into commands.

import { call } from "./api.js";
import { onUse } from "./controls.js";
import { byId, emit } from "./dom.js";
import { clear, json } from "./forms.js";
import { askFaces } from "./keypad.js";
import { device } from "./keys.js";
import { checkPulse, live, setUi } from "./live.js";
import { tell } from "./notices.js";

export const usesRealDice = () => live.real_dice && device.get("app-dice") !== "yes";

// The same command on the same version is one wish, from however many taps or tabs.
// Pages on a plain-http network have no crypto.subtle, so this is FNV-1a.
function idempotencyKey(version, command) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(command))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return `${version}-${hash.toString(36)}`;
}

async function post(command) {
  const version = live.version;
  let sent = usesRealDice() ? { ...command, by_hand: true } : command;
  for (;;) {
    const key = { "Idempotency-Key": idempotencyKey(version, sent) };
    const result = await call("POST", "commands", sent, key);
    if (result.error?.code !== "needs_dice") return { ...result, sent };
    const faces = await askFaces(result.error);
    if (!faces) return null;
    const { roll } = result.error;
    const dice = { ...sent.dice, [roll]: [...(sent.dice?.[roll] ?? []), ...faces] };
    sent = faces.length ? { ...sent, dice } : { ...sent, by_hand: false };
  }
}

/** Send a command as this seat. A refusal is shown; `done` runs once it is accepted. */
export async function send(command, done = () => {}) {
  if (live.shown !== live.role) return tell("You are only looking. Go back to your screen to act.");
  const result = await post(command);
  if (!result) return;
  if (result.view?.version !== live.version) setTimeout(() => catchUp(result), 1000);
  if (result.ok) return done(result);
  const overrule = () => send({ ...result.sent, force: true }, done);
  const canForce = result.error.can_force && live.role === "gm";
  tell(result.error.message, canForce ? { Overrule: overrule } : {});
}

function catchUp(result) {
  if (!(result.view?.version <= live.version)) checkPulse();
}

onUse("command", (control, command) => {
  const inDialog = byId("dialog").contains(control) && !control.closest("[data-stay]");
  const toTop = control.closest("[data-then-top]");
  return send(command, (result) => {
    if (control.matches("form:not([data-keep])")) clear(control);
    if (control.dataset.thenUi) setUi(json(control.dataset.thenUi));
    if (inDialog) byId("dialog").close();
    if (toTop) scrollTo(0, 0);
    emit("answered", { control, result });
  });
});
