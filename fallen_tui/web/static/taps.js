// Taps and keys: which count, and what each sends.
"use strict";

// For how many milliseconds a second tap in the same place is taken for a slip: after any tap,
// after a question has come up there, and after one has gone and uncovered something else.
const DOUBLE_TAP = 400;
const AFTER_OPENING = 600;
const AFTER_CLOSING = 900;

let lastTap = { at: -Infinity, x: 0, y: 0, reach: 0, lasts: 0 };
let queued = []; // the keys of taps on an aiming question, made while the host was answering
let steps = []; // and the addresses of steps on the battlefield

const wordsOf = (node) => node?.textContent?.replace(/\s+/g, " ").trim().slice(0, 60) ?? "";

function describe(form, control) {
  const named = control?.querySelector?.("b, .label") ?? control;
  const label = [form && wordsOf($("#asked")), wordsOf(named)].filter(Boolean).join(": ");
  return { label, from: here(), drafts: draftsOf(form) };
}

// `pressed` is the form's button, or anything else with a name and a value.
function send(form, kind, pressed = null) {
  const data = new FormData(form);
  if (pressed?.name) data.set(pressed.name, pressed.value);
  const action = form.getAttribute("action");
  if (form.enctype === "multipart/form-data") return load(kind, action, data);
  const body = new URLSearchParams(data);
  if (form.getAttribute("method") !== "post") return load(kind, `${action}?${body}`);
  load(kind, action, body, { tap: kind === "tap" ? describe(form, pressed) : null });
}

function follow(link) {
  const address = link.getAttribute("href");
  const acts = new URL(address, location).searchParams.has("do") && !link.matches("[data-back], [data-only-shows]");
  if (!acts) return load("tap", address);
  // A page's ticket is good once for each link, so a tap that is repeated in doubt acts once.
  const body = new URLSearchParams({ ticket: page().dataset.ticket });
  return load("tap", address, body, { tap: describe(null, link) });
}

function isSecondTap({ timeStamp: at, clientX: x, clientY: y, detail }) {
  const near = Math.hypot(x - lastTap.x, y - lastTap.y) < lastTap.reach;
  if (detail > 0 && near && at - lastTap.at < lastTap.lasts) return true;
  lastTap = { at, x, y, reach: 20, lasts: DOUBLE_TAP };
  return false;
}

// The time runs from when the page changed, since a slow answer is what invites a second tap.
function guardAgainstLateTap(closed) {
  const [reach, lasts] = closed ? [60, AFTER_CLOSING] : [20, AFTER_OPENING];
  Object.assign(lastTap, { at: performance.now(), reach, lasts });
}

const keyOf = ({ value }) => value.slice(value.indexOf(".") + 1);

function nextTap() {
  if (waitingFor === "tap") return;
  if (steps.length) return nextStep();
  if (!queued.length) return;
  const key = queued.shift();
  const buttons = document.querySelectorAll(".question[data-aims] button[name=answer]");
  const pressed = [...buttons].find((one) => keyOf(one) === key);
  if (pressed) send(pressed.form, "tap", pressed);
  else forgetTaps();
}

async function nextStep() {
  const address = steps.shift();
  const link = [...document.querySelectorAll("a[data-repeats]")].find((one) => one.href === address);
  if (!link || question()) return forgetSteps();
  const { bottom } = link.getBoundingClientRect();
  await follow(link);
  // The news tells of the step too, so its remark need not cover the way to the next.
  if ($("#notices").getBoundingClientRect().top < bottom) $("#notices .said")?.remove();
}

function forgetTaps() {
  queued = [];
}

function forgetSteps() {
  steps = [];
}

function pressHelper(pressed) {
  const { dataset, parentNode, textContent } = pressed;
  if ("theme" in dataset) {
    const dark = getComputedStyle(document.documentElement).colorScheme === "dark";
    const theme = (document.documentElement.className = dark ? "light" : "dark");
    askAgainIfNeeded(`/theme/${theme}`, new URLSearchParams()).catch(lose);
  } else if (dataset.fill) {
    document.getElementById(dataset.fill).value = textContent;
    keepText();
  } else if (dataset.step) {
    const box = parentNode.querySelector("input");
    box.value = Number(box.value.trim() || box.dataset.from) + Number(dataset.step) || 0;
  } else if (dataset.copy) {
    // Only a secure context has navigator.clipboard.
    const box = document.getElementById(dataset.copy);
    box.focus();
    box.setSelectionRange(0, box.value.length);
    if (document.execCommand("copy")) pressed.textContent = "Copied";
  }
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("a, button, #notices p.notice");
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (target.matches("p.notice")) return isSecondTap(event) || target.remove();
  if (target.matches("[type=button]")) return pressHelper(target);
  if (target.matches("[download], [target]")) return;
  if (target.matches("[data-aims] button[name=answer]")) {
    event.preventDefault();
    // Arrows and digits are meant to be tapped again and again.
    if (isSecondTap(event) && !target.matches(".pad *")) return;
    queued.push(keyOf(target));
    return nextTap();
  }
  if (target.matches("a[data-repeats]")) {
    event.preventDefault();
    if (isSecondTap(event) && lastTap.lasts !== DOUBLE_TAP) return;
    steps.push(target.href);
    return nextTap();
  }
  // A stray tap beside a question must not close it while it is being written in.
  const writing = target.matches(".scrim") && $(".question.steps-open, .question :is(textarea, .field input), .question.write");
  if (waitingFor === "tap" || writing || isSecondTap(event)) return event.preventDefault();
  if (target.tagName === "A") {
    event.preventDefault();
    follow(target);
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (waitingFor !== "tap") send(event.target, "tap", event.submitter);
});

document.addEventListener("change", ({ target }) => {
  if (waitingFor === "tap" || isText(target)) return;
  if (target.closest(".adjust")) send(target.form, "change");
  else if ("refresh" in target.dataset) send(target.form, "change", { name: "refresh", value: "yes" });
});

document.addEventListener("input", ({ target }) => {
  if ("start" in target.dataset) keepText();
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
