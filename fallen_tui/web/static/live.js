// Every page works as plain links and forms. This sends them without a reload, and fetches the
// page again whenever the host says that the table has changed.
"use strict";

const SILENCE = 12000; // milliseconds. The host speaks every five seconds
const PATIENCE = 40000; // for an answer, since a sheet may be on its way up
const DOUBLE_TAP = 400;
const LOST = "The host is out of reach. Trying again…";
const UNSENT = "The host did not answer, so that may not have been done. Trying to reach it…";

const $ = (selector) => document.querySelector(selector);
const page = () => $("#page");
const question = () => $(".question");
const here = () => page().dataset.address;
const pathOf = (address) => new URL(address, location).pathname;

let turn = 0; // only the latest request is shown
let waitingFor = ""; // "tap", "change", "news" or nothing
let stale = false;
let opener = null; // where the focus goes back to when a question closes
let stream, watchdog, retry;

// Fetching and showing

async function load(kind, address, body, { push = false } = {}) {
  const mine = ++turn;
  stale ||= waitingFor === "news";
  waitingFor = kind;
  document.documentElement.toggleAttribute("data-busy", kind === "tap");
  try {
    const abort = new AbortController();
    setTimeout(() => abort.abort(), kind === "news" ? SILENCE : PATIENCE);
    const method = body ? "POST" : "GET";
    const headers = { "X-Live": "yes" };
    const response = await fetch(address, { method, body, headers, signal: abort.signal });
    const text = await response.text();
    if (mine !== turn) return;
    const fresh = new DOMParser().parseFromString(text, "text/html");
    if (fresh.querySelector("#page")) {
      if (kind === "news") showNews(fresh);
      else show(fresh, kind, push);
    } else if (response.status === 403 && !body) location.reload();
    else if (kind === "news") lose(LOST);
    else complain(fresh.querySelector("p")?.textContent ?? LOST);
  } catch {
    if (mine === turn) lose(body ? UNSENT : LOST);
  } finally {
    if (mine === turn) {
      waitingFor = "";
      document.documentElement.removeAttribute("data-busy");
      if (stale) catchUp();
    }
  }
}

function show(fresh, kind, push) {
  const before = { address: here(), events: page().dataset.events, question: question() };
  if (!before.question) opener = document.activeElement;
  // While a setting is on its way to the host, the user may go on typing.
  morph(page(), fresh.querySelector("#page"), (field) => kind === "change" && isText(field) && !isFollowing(field));
  document.title = fresh.title;
  history[push && here() !== before.address ? "pushState" : "replaceState"](null, "", here());
  const topic = (address) => new URL(address, location).searchParams.get("topic");
  if (pathOf(here()) !== pathOf(before.address) || topic(here()) !== topic(before.address)) {
    scrollTo(0, 0);
  }
  if (question() && question() !== before.question) {
    (question().querySelector("[autofocus]") ?? $("#asked")).focus({ preventScroll: true });
  } else if (!question() && before.question) opener?.focus({ preventScroll: true });
  if (kind === "tap") question()?.querySelector(".notice")?.scrollIntoView({ block: "nearest" });
  $(".notice.file a")?.click();
  // So that a remark which is the same as the last fades afresh.
  for (const fading of $("#notices").getAnimations({ subtree: true })) fading.currentTime = 0;
  if (page().dataset.events !== before.events) listen();
}

// A list of options stays as it is, so that none shifts under a thumb. Its stamp guards it.
function showNews(fresh) {
  const behind = fresh.querySelector("#behind");
  behind.toggleAttribute("inert", Boolean(question()));
  if (fresh.querySelector("#page").className !== page().className) return show(fresh, "news");
  morph($("#behind"), behind, isText);
  const open = question();
  const same = open?.hasAttribute("data-live") && fresh.getElementById(open.getAttribute("id"));
  // Its ticket stays, so that a form which is sent again is still known for the same one.
  if (same) same.elements.ticket.value = open.elements.ticket.value;
  // So does the stamp of what was set up, so that the host asks again before a changed roll.
  if (same) same.elements.seen.value = open.elements.seen.value;
  if (same) morph(open, same, isText);
}

function isText(field) {
  return field.matches("textarea, input:not([type=checkbox], [type=radio])");
}

// A form's field that was left alone shows what the subject that is now picked holds.
function isFollowing(field) {
  return field.name.startsWith("field.") && field.value === field.defaultValue;
}

function complain(message) {
  const notice = Object.assign(document.createElement("p"), { textContent: message });
  notice.className = "notice error";
  $("#notices").replaceChildren(notice);
}

// The link to the host

function catchUp() {
  stale = Boolean(waitingFor);
  if (!waitingFor) load("news", here());
}

function heard() {
  $("#lost").textContent = "";
  clearTimeout(watchdog);
  watchdog = setTimeout(() => lose(LOST), SILENCE);
}

function hangUp() {
  stream?.close();
  clearTimeout(watchdog);
  clearTimeout(retry);
}

function lose(message) {
  hangUp();
  if ($("#lost").textContent !== UNSENT) $("#lost").textContent = message;
  retry = setTimeout(listen, 1000);
}

// A browser allows only six connections to one host, so a hidden page gives its own up.
function listen() {
  hangUp();
  if (document.hidden) return;
  stream = new EventSource(page().dataset.events);
  watchdog = setTimeout(() => lose(LOST), SILENCE);
  stream.onmessage = (event) => {
    heard();
    if (event.data === "change") catchUp();
  };
  stream.onerror = () => {
    // A stream cannot say why it was refused, and the page itself can.
    if (stream.readyState === EventSource.CLOSED) catchUp();
    lose(LOST);
  };
}

// Taps and keys

function send(form, kind, extra = {}) {
  const data = new FormData(form);
  for (const [name, value] of Object.entries(extra)) if (name) data.set(name, value);
  const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
  const action = form.getAttribute("action");
  if (form.getAttribute("method") === "post") load(kind, action, body);
  else load(kind, `${action}?${body}`, null, { push: true });
}

function follow(link) {
  const address = link.getAttribute("href");
  const acts = new URL(address, location).searchParams.has("do");
  // A page's ticket is good once for each link, so a tap that is repeated in doubt acts once.
  const body = acts ? new URLSearchParams({ ticket: page().dataset.ticket }) : null;
  load("tap", address, body, { push: !question() });
}

let lastTap = { at: -Infinity, x: 0, y: 0 };

// The second of two quick taps would land on whatever the first had brought up.
function isSecondTap({ timeStamp: at, clientX: x, clientY: y, detail }) {
  const near = Math.hypot(x - lastTap.x, y - lastTap.y) < 20;
  if (detail > 0 && near && at - lastTap.at < DOUBLE_TAP) return true;
  lastTap = { at, x, y };
  return false;
}

function pressHelper({ dataset, parentNode, textContent }) {
  if ("theme" in dataset) {
    const dark = getComputedStyle(document.documentElement).colorScheme === "dark";
    const theme = (document.documentElement.className = dark ? "light" : "dark");
    document.cookie = `fallen-theme=${theme}; path=/; max-age=31536000; samesite=lax`;
  } else if (dataset.fill) document.getElementById(dataset.fill).value = textContent;
  else if (dataset.step) {
    const box = parentNode.querySelector("input");
    box.value = Number(box.value.trim() || box.dataset.from) + Number(dataset.step) || 0;
  }
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("a, button, #notices p.notice");
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (target.matches("p.notice")) return target.remove();
  if (target.matches("[type=button]")) return pressHelper(target);
  if (target.matches("[download], [target]")) return;
  // A stray tap beside a question must not throw away what has been written in it.
  const writing = target.matches(".scrim") && $(".question.steps-open, .question :is(textarea, .field input), .question.write");
  if (waitingFor === "tap" || writing || isSecondTap(event)) return event.preventDefault();
  if (target.tagName === "A") {
    event.preventDefault();
    follow(target);
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, value } = event.submitter ?? {};
  if (waitingFor !== "tap") send(event.target, "tap", { [name ?? ""]: value });
});

document.addEventListener("change", ({ target }) => {
  if (waitingFor === "tap" || isText(target)) return;
  if (target.closest(".adjust")) send(target.form, "change");
  else if ("refresh" in target.dataset) send(target.form, "change", { refresh: "yes" });
});

document.addEventListener("input", ({ target }) => {
  if (!("filter" in target.dataset)) return;
  const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = bare(target.value).split(/\s+/);
  for (const option of target.form.querySelectorAll(".options > *")) {
    const text = bare(`${option.textContent} ${option.dataset.words ?? ""}`);
    option.hidden = !words.every((word) => text.includes(word));
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") $(".question .close")?.click();
  if (event.key === "Enter" && event.target.matches("[data-filter]:not([name])")) {
    event.preventDefault();
    $(".options > :not([hidden])")?.click();
  }
});

addEventListener("popstate", () => load("tap", location.href));
addEventListener("pageshow", listen);
addEventListener("pagehide", hangUp);
addEventListener("online", listen);
document.addEventListener("visibilitychange", listen);
document.documentElement.dataset.scripted = "";
history.replaceState(null, "", here());
