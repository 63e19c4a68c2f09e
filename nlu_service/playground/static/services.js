// Calls to the two services, with the tokens of the link that `kith serve` printed.

const TIMEOUT_MS = 60_000;

export class Refusal extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

// The tokens leave the address bar, where they would be bookmarked and shared, for this tab's storage.
function readLink() {
  if (new URLSearchParams(location.hash.slice(1)).has("parse")) {
    sessionStorage.setItem("link", location.hash.slice(1));
    history.replaceState(null, "", location.pathname);
  }
  const fields = Object.fromEntries(new URLSearchParams(sessionStorage.getItem("link") ?? ""));
  if (!fields.parse || !fields.profile || !URL.canParse(fields.profile_url)) return null;
  // A link cannot send an address book to another machine.
  const url = new URL(fields.profile_url);
  if (url.hostname !== location.hostname) return null;
  return { ...fields, profileUrl: url.origin + url.pathname.replace(/\/$/, "") };
}

export const link = readLink();

async function call(method, url, token, body, headers = {}) {
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body && !(body instanceof Blob)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  let reply;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    reply = await fetch(url, { method, headers, body, signal, cache: "no-store" });
  } catch {
    throw new Refusal(0, `${new URL(url, location).origin} did not answer. Is kith serve running?`);
  }
  const content = await reply.json().catch(() => null);
  if (!reply.ok) throw new Refusal(reply.status, content?.detail ?? `Error ${reply.status}.`);
  return content;
}

export const model = () => call("GET", "model");

export function parse(text, token) {
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return call("POST", "parse", token, { text, timezone, offsets: "utf16" });
}

export function profile(method, list, body, headers) {
  const url = `${link.profileUrl}/profile${list ? `/${list}` : ""}`;
  return call(method, url, link.profile, body, headers);
}
