// Calls to the API. Every answer has `ok`, and a refusal has `error`.

import { code, hostKey, seatToken } from "./keys.js";

const UNREACHABLE = "The table is out of reach. Check your connection, then try again.";
const TOO_LARGE = "That is too large for the proxy in front of Spookshow. Raise the proxy’s limit on uploads.";
const SECONDS_TO_ANSWER = 20;

export const authorised = (token) => ({ Authorization: `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}` });

/** A path with no leading slash is under this table's, and is sent with this seat's token. */
export async function request(method, path, body, headers = {}, slow = false) {
  const own = !path.startsWith("/");
  const token = code ? seatToken() : hostKey();
  const file = body instanceof Blob;
  return fetch(own ? `/api/tables/${code}/${path}` : path, {
    method,
    headers: {
      "Content-Type": "application/json",
      ...(token && authorised(token)),
      ...headers,
    },
    body: file ? body : JSON.stringify(body),
    signal: file || slow ? undefined : AbortSignal.timeout?.(SECONDS_TO_ANSWER * 1000),
  });
}

export async function call(method, path, body, headers) {
  try {
    const response = await request(method, path, body, headers);
    const proxied = response.status === 413 && !response.headers.get("Content-Type")?.includes("json");
    const answer = proxied ? { error: { code: "bad_command", message: TOO_LARGE } } : await response.json();
    return { ok: response.ok, status: response.status, ...answer };
  } catch {
    return { ok: false, error: { code: "unreachable", message: UNREACHABLE } };
  }
}

/** Save what a route answers as a file. */
export async function download(path) {
  try {
    const response = await request("GET", path, undefined, {}, true);
    if (!response.ok) return await response.json();
    const link = document.createElement("a");
    const saveAs = response.headers.get("Content-Disposition");
    const name = /filename\*=UTF-8''(.+)/.exec(saveAs) ?? /filename="(.+?)"/.exec(saveAs);
    link.download = decodeURIComponent(name?.[1] ?? "spookshow");
    link.href = URL.createObjectURL(await response.blob());
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return { ok: true };
  } catch {
    return { ok: false, error: { code: "unreachable", message: UNREACHABLE } };
  }
}
