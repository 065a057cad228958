// Tokens. A tab keeps its own seat, so one browser can be the GM in one tab and a player in another.

export const code = document.documentElement.dataset.code;

// Storage can be switched off or full. Then things last only as long as the page.
function shelf(name) {
  const spare = new Map();
  return {
    get(key) {
      try {
        return window[name].getItem(`spookshow:${key}`) ?? spare.get(key);
      } catch {
        return spare.get(key);
      }
    },
    set(key, value) {
      spare.set(key, value);
      try {
        if (value) window[name].setItem(`spookshow:${key}`, value);
        else window[name].removeItem(`spookshow:${key}`);
      } catch {}
    },
  };
}

export const device = shelf("localStorage");
export const tab = shelf("sessionStorage");

/** A secret from the address's fragment, which is then wiped from the address bar. */
export function fromFragment(name) {
  const value = new URLSearchParams(location.hash.slice(1)).get(name);
  if (value) history.replaceState(null, "", location.pathname + location.search);
  return value;
}

const VISITS_KEPT = 3;
const onStage = location.pathname.startsWith("/stage/");
const inTab = `${code}:${onStage ? "stage" : "seat"}`;
const roles = onStage ? ["stage"] : ["gm", "player"];

/** Whether this page can draw what a token of that role is sent. */
export const isForThisPage = (role) => roles.includes(role);

export function seatToken() {
  const token =
    fromFragment("token") ||
    tab.get(inTab) ||
    roles.map((role) => device.get(`${code}:${role}`)).find(Boolean);
  tab.set(inTab, token);
  return token;
}

export function keepSeat(role) {
  device.set(`${code}:${role}`, seatToken());
  if (onStage) return;
  const latest = new Set([`${code}:${role}`, ...visited()]);
  device.set("visited", [...latest].slice(0, VISITS_KEPT).join(" "));
}

const visited = () => device.get("visited")?.split(" ").filter(Boolean) ?? [];

/** The seats that this device has had, the latest first. */
export function visits() {
  return visited()
    .map((key) => ({ code: key.split(":")[0], role: key.split(":")[1], token: device.get(key) }))
    .filter((visit) => visit.token);
}

/** Its token is kept, in case the table comes back from a backup. */
export function forgetVisit(table, role) {
  device.set("visited", visited().filter((key) => key !== `${table}:${role}`).join(" "));
}

export function forgetSeat() {
  const token = seatToken();
  tab.set(inTab, null);
  for (const role of roles) {
    if (device.get(`${code}:${role}`) === token) device.set(`${code}:${role}`, null);
  }
}

export function hostKey() {
  const key = fromFragment("key");
  if (key) device.set("host", key);
  return device.get("host");
}

/** Go to a table with the `{code, token}` that the API answered. */
export function enter(keys, go = "assign") {
  location[go](`/table/${keys.code}#token=${encodeURIComponent(keys.token)}`);
}
