// Every page works as plain links and forms. This sends them without a reload, and fetches the
// page again whenever the host says that the table has changed.
"use strict";

const SILENCE = 12000; // milliseconds. The host speaks every five seconds
const LOST = "The host is out of reach. Trying again…";

const pathOf = (address) => new URL(address, location).pathname;

let turn = 0; // only the latest request is shown
let waitingFor = ""; // "tap", "change", "news" or nothing
let stale = false;
let opener = null; // where the focus goes back to when a question closes
let stream, watchdog, retry;

// Fetching and showing

// With `tap`, which describes it, a form is kept until the host has answered.
async function load(kind, address, body, { push = true, tap = null, resuming = "" } = {}) {
  const mine = ++turn;
  stale ||= waitingFor === "news";
  waitingFor = kind;
  document.documentElement.toggleAttribute("data-busy", kind === "tap");
  let onward = "";
  try {
    let asking;
    if (kind === "news") asking = ask(address, null, SILENCE);
    else asking = tap ? deliver(address, body, tap) : askAgainIfNeeded(address, body);
    const { status, headers, fresh } = await asking;
    if (mine !== turn) return;
    if (fresh.querySelector("#page")) {
      $("#lost").textContent = "";
      if (kind === "news") await showNews(fresh);
      else onward = await show(fresh, kind, push, Boolean(headers.get("X-Sent")));
      if (resuming && question()?.dataset.answers === resuming) sayKept("Your answers so far were kept.");
      else if (resuming) shelf("draft").drop(resuming);
    } else if (headers.has("X-Unseated") || (status === 403 && !body)) location.reload();
    else if (kind === "news") lose();
    else complain(fresh.querySelector("p")?.textContent ?? LOST);
  } catch {
    if (mine === turn) {
      forgetTaps();
      forgetSteps();
      if (body && !tap) complain("That did not reach the host. Try it again.");
      lose();
    }
  } finally {
    if (mine === turn) {
      waitingFor = "";
      document.documentElement.removeAttribute("data-busy");
      if (onward) resume(onward);
      else nextTap();
      if (stale) catchUp();
    }
  }
}

function resume(address) {
  if (address) load("tap", address, null, { resuming: question().dataset.answers });
}

// Return where the answers that were kept lead, if the question is one that takes them up.
async function show(fresh, kind, push, sent) {
  const { events } = page().dataset;
  const before = { address: here(), question: question(), answers: question()?.dataset.answers };
  if (!before.question) opener = document.activeElement;
  // While a setting is on its way to the host, the user may go on typing.
  morph(page(), fresh.querySelector("#page"), (field) => kind === "change" && isText(field) && !isFollowing(field));
  document.title = fresh.title;
  restoreText();
  listUnfinished();
  listUnsent();
  const onward = keepAnswers(before.answers);
  if (sent) forgetTaps();
  // A step that is refused or warned of ends its run, so that the notice is not swept away.
  if ($("#notices :is(.warning, .error)")) forgetSteps();
  if (question() !== before.question) guardAgainstLateTap(before.question && (sent || !question()));
  if (question() && question() !== before.question) {
    (question().querySelector("[autofocus]") ?? $("#asked")).focus({ preventScroll: true });
  } else if (!question() && before.question) opener?.focus({ preventScroll: true });
  if (kind === "tap") question()?.querySelector(".notice")?.scrollIntoView({ block: "nearest" });
  $(".notice.file a")?.click();
  // So that a remark which is the same as the last fades afresh.
  for (const fading of $("#notices").getAnimations({ subtree: true })) fading.currentTime = 0;
  if (page().dataset.events !== events) listen();
  await matchHistory(push);
  const topic = (address) => new URL(address, location).searchParams.get("topic");
  if (pathOf(here()) !== pathOf(before.address) || topic(here()) !== topic(before.address)) {
    scrollTo(0, 0);
  }
  return onward;
}

// A list of options stays as it is, so that none shifts under a thumb. Its stamp guards it.
function showNews(fresh) {
  const behind = fresh.querySelector("#behind");
  behind.toggleAttribute("inert", Boolean(question()));
  if (fresh.querySelector("#page").className !== page().className) return show(fresh, "news");
  morph($("#behind"), behind, isText);
  if ($("#request")) morph($("#request"), fresh.querySelector("#request"), isText);
  const open = question();
  const same = open?.hasAttribute("data-live") && fresh.getElementById(open.getAttribute("id"));
  // Its ticket stays, so that a form which is sent again is still known for the same one.
  if (same) same.elements.ticket.value = open.elements.ticket.value;
  // So does the stamp of what was set up, so that the host asks again before a changed roll.
  if (same) same.elements.seen.value = open.elements.seen.value;
  if (same) morph(open, same, isText);
}

// An iPhone's keyboard covers the foot of the page, where others make the page shorter.
function fitAboveKeyboard() {
  const { offsetTop, height, scale } = visualViewport;
  const { style, clientHeight } = document.documentElement;
  const covered = scale < 1.05 && height < clientHeight - 80;
  style.setProperty("--seen-top", covered ? `${offsetTop}px` : "");
  style.setProperty("--seen-foot", covered ? `${offsetTop + height}px` : "");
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
  watchdog = setTimeout(lose, SILENCE);
}

function hangUp() {
  stream?.close();
  clearTimeout(watchdog);
  clearTimeout(retry);
}

function lose() {
  hangUp();
  $("#lost").textContent = LOST;
  retry = setTimeout(listen, 1000);
}

// A browser allows only six connections to one host, so a hidden page gives its own up.
function listen() {
  hangUp();
  if (document.hidden) return;
  stream = new EventSource(page().dataset.events);
  watchdog = setTimeout(lose, SILENCE);
  stream.onopen = settleUnsent;
  stream.onmessage = (event) => {
    heard();
    if (event.data === "change") catchUp();
  };
  stream.onerror = () => {
    // A stream cannot say why it was refused, and the page itself can.
    if (stream.readyState === EventSource.CLOSED) catchUp();
    lose();
  };
}

addEventListener("pageshow", listen);
addEventListener("pagehide", hangUp);
addEventListener("online", listen);
visualViewport.addEventListener("resize", fitAboveKeyboard);
visualViewport.addEventListener("scroll", fitAboveKeyboard);
document.addEventListener("visibilitychange", listen);
document.addEventListener("DOMContentLoaded", () => {
  document.documentElement.dataset.scripted = "";
  restoreText();
  listUnfinished();
  listUnsent();
  matchHistory(false);
  resume(keepAnswers());
});
