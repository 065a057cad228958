// What the home page and a table's dialog both say of something on the shelf.

const ORIGINS = { uploaded: "from a file", generated: "dealt", table: "saved from tables" };
const STATES = { draft: "a draft", gm: "ready for a GM", ready: "ready" };

export const titleOf = (entry) => entry.title || (entry.damaged ? "Something damaged" : `Untitled ${entry.type}`);

export function factsOf(entry, game) {
  if (entry.damaged) return "It is damaged on the disk. A repair goes back to its last sound version.";
  const saved = new Date(entry.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const kind = entry.type === "pack" ? [game, "pack"].filter(Boolean).join(" ") : game;
  return [kind, STATES[entry.status], ORIGINS[entry.origin], saved].filter(Boolean).join(" · ");
}
