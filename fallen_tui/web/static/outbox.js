// A tap is kept until the host has answered it. Its ticket makes it count once, however often it
// is sent.
"use strict";

const PAUSES = [0, 1500]; // milliseconds before each further try
const PATIENCE = 10000; // for an answer
const UPLOADING = 40000;
const PASSING = [408, 429, 502, 503, 504]; // statuses that may be otherwise in a moment

const flying = new Set(); // the names of the taps that are being sent now
const missed = new Set(); // and of those that the host has said it never had

async function ask(address, body, patience, headers = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    const method = body ? "POST" : "GET";
    headers = { ...headers, "X-Live": "yes" };
    const response = await fetch(address, { method, body, headers, signal: abort.signal });
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    return { status: response.status, headers: response.headers, fresh };
  } finally {
    clearTimeout(timer);
  }
}

// Safari does not itself resend a form on a connection that the host has closed as idle.
async function askAgainIfNeeded(address, body) {
  for (const pause of [...PAUSES, null]) {
    try {
      const reply = await ask(address, body, body instanceof FormData ? UPLOADING : PATIENCE);
      if (pause === null || !PASSING.includes(reply.status)) return reply;
    } catch (error) {
      if (pause === null) throw error;
    }
    body?.set("resent", "yes");
    if (pause) $("#lost").textContent = "The host has not answered. Sending it again…";
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

// `tap` has a label, the address that it was made at, and the drafts that it sends.
async function deliver(address, body, tap) {
  const [taps, drafts] = [shelf("tap"), shelf("draft")];
  const name = `${body.get("ticket")} ${address}`;
  const first = taps.get(name)?.first ?? tap.drafts;
  if (taps.get(name)) body.set("resent", "yes");
  taps.put(name, { ...tap, first, address, body: String(body) });
  flying.add(name);
  missed.delete(name);
  try {
    const reply = await askAgainIfNeeded(address, body);
    if (PASSING.includes(reply.status)) throw new Error("The host is not taking it.");
    const sent = reply.headers.get("X-Sent");
    if (sent) spendDrafts(drafts, sent === "now" ? tap.drafts : first);
    taps.drop(name);
    return reply;
  } finally {
    flying.delete(name);
    listUnsent();
  }
}

function bodyOf(tap) {
  const body = new URLSearchParams(tap.body);
  body.set("resent", "yes");
  return body;
}

// Once the host is back, ask which of them it had after all. The rest wait for the player, who
// may have had the GM record them meanwhile.
async function settleUnsent() {
  const [taps, drafts] = [shelf("tap"), shelf("draft")];
  for (const name of taps.names()) {
    const tap = taps.get(name);
    if (!tap || flying.has(name) || missed.has(name)) continue;
    const asking = ask(tap.address, bodyOf(tap), PATIENCE, { "X-Only-If-Done": "yes" });
    const reply = await asking.catch(() => null);
    if (flying.has(name) || !taps.get(name)) continue;
    if (reply?.status === 204) missed.add(name);
    if (reply?.status !== 200) continue;
    if (reply.headers.get("X-Sent")) spendDrafts(drafts, tap.first);
    taps.drop(name);
    // Sent again now, it only fetches what came of it.
    if (here() === tap.from && waitingFor !== "tap") load("tap", tap.address, bodyOf(tap));
  }
  listUnsent();
}

function listUnsent() {
  const taps = shelf("tap");
  const notices = taps.names().filter((name) => !flying.has(name)).map((name) => {
    const tap = taps.get(name);
    const fate = missed.has(name) ? "did not reach the host, and was not done." : "may not have reached the host.";
    const again = button("Send it again", () => {
      if (waitingFor !== "tap") load("tap", tap.address, bodyOf(tap), { tap });
    });
    const leave = button("Leave it", () => {
      taps.drop(name);
      listUnsent();
    });
    const ways = element("p", { className: "links" }, again, leave);
    return element("div", { className: "notice" }, element("b", {}, tap.label), ` ${fate}`, ways);
  });
  $("#unsent").replaceChildren(...notices);
}
