// The join page. A device that has a seat here already, or a link that moves one, goes straight in.

import "./controls.js";
import { call } from "./api.js";
import { code, device, enter, fromFragment } from "./keys.js";
import { tell } from "./notices.js";

async function goIn() {
  const pass = fromFragment("pass");
  const token = device.get(`${code}:player`);
  if (pass) {
    const result = await call("POST", "claim", { pass });
    result.ok ? enter(result, "replace") : tell(result.error.message);
  } else if (token) {
    const result = await call("GET", "seats", undefined, { Authorization: `Bearer ${token}` });
    if (result.ok) enter({ code, token }, "replace");
  }
}

addEventListener("hashchange", goIn);
goIn();
