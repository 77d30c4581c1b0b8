// Keeps what has been typed or answered in this browser until it has been sent. Each seat has a
// shelf of its own, and the host says what each thing is called: see drafts.py.
"use strict";

const $ = (selector) => document.querySelector(selector);
const page = () => $("#page");
const question = () => $(".question");
const here = () => page().dataset.address;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function button(textContent, onclick) {
  return element("button", { type: "button", className: "button", textContent, onclick });
}

function shelf(kind) {
  const prefix = `fallen/${page().dataset.scope}/${kind}/`;
  return {
    get: (name) => JSON.parse(localStorage.getItem(prefix + name)),
    drop: (name) => localStorage.removeItem(prefix + name),
    names: () => Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])).sort(),
    put(name, value) {
      try {
        localStorage.setItem(prefix + name, JSON.stringify(value));
      } catch {
        // A browser with no room left can still play.
      }
    },
  };
}

// Text. A draft has, for each field, what the table held and what was typed in its place.

const keptFields = (form) => (form?.dataset.text ? [...form.querySelectorAll("[data-start]")] : []);

function keepText(aside = undefined) {
  const form = question();
  if (!keptFields(form).length) return;
  const drafts = shelf("draft");
  const changed = keptFields(form).filter((one) => one.value.trim() !== one.dataset.start.trim());
  const fields = Object.fromEntries(changed.map((one) => [one.name, [one.dataset.start, one.value]]));
  aside ??= drafts.get(form.dataset.text)?.aside ?? "";
  if (!changed.length && !aside) return drafts.drop(form.dataset.text);
  // Answers that can be taken up again bring their texts back with them, and need no listing.
  const title = form.dataset.answers ? "" : $("#asked").textContent;
  drafts.put(form.dataset.text, { fields, aside, title, address: here(), page: page().dataset.closed });
}

function restoreText() {
  const form = question();
  const draft = keptFields(form).length && shelf("draft").get(form.dataset.text);
  if (!draft) return;
  const aside = [draft.aside];
  let restored = false;
  for (const field of keptFields(form)) {
    const [start, typed] = draft.fields[field.name] ?? [];
    if (typed === undefined || typed.trim() === field.value.trim()) continue;
    // If the table's text has changed meanwhile, neither may silently replace the other.
    if (start !== field.dataset.start) aside.push(typed);
    else [field.value, restored] = [typed, true];
  }
  const earlier = [...new Set(aside.filter(Boolean))].join("\n\n");
  keepText(earlier);
  if (earlier && !form.querySelector(".unsent")) {
    sayKept("This has changed since you wrote the following, which is here to copy.", toCopy(earlier));
  } else if (restored) sayKept("This is what you wrote earlier.");
}

function toCopy(value) {
  return element("textarea", { value, readOnly: true, rows: 3, ariaLabel: "What you wrote earlier" });
}

function sayKept(message, ...more) {
  const afresh = button("Start afresh", () => {
    if (!confirm("Throw away what was kept, and start afresh?")) return;
    const { text, answers, spent, first } = question().dataset;
    for (const name of answers ? spent.split(" ") : [text]) shelf("draft").drop(name);
    $("#kept").replaceChildren();
    load("tap", answers ? first : here());
  });
  const line = element("div", { className: "line" }, element("span", {}, message), afresh);
  $("#kept").replaceChildren(element("div", { className: "notice kept" }, line, ...more));
}

// What was begun on this page is offered here, and everything under More.
function listUnfinished() {
  const drafts = shelf("draft");
  const rows = drafts.names().flatMap((name) => {
    const { title, address, fields, aside, page: begun } = drafts.get(name);
    if (!title || question() || !(begun === page().dataset.closed || page().matches(".at-more"))) return [];
    const text = [...Object.values(fields).map(([, typed]) => typed), aside].filter(Boolean).join("\n\n");
    const discard = button("Throw it away", () => {
      if (confirm("Throw away what you wrote?")) drafts.drop(name);
      listUnfinished();
    });
    const link = element("a", { textContent: `Unfinished: ${title} ›` });
    link.setAttribute("href", address);
    link.dataset.onlyShows = "";
    const summary = element("summary", {}, "Copy it, or throw it away");
    const rest = element("details", {}, summary, toCopy(text), element("p", { className: "links" }, discard));
    return element("div", { className: "notice kept" }, link, rest);
  });
  $("#unfinished")?.replaceChildren(...rows);
}

// Answers. They are the end of the address, after that of their first question.

// Return where to go to take them up again, if this is their first question and was just opened.
function keepAnswers(nameBefore) {
  const { answers: name, first } = question()?.dataset ?? {};
  if (!name) return "";
  const drafts = shelf("draft");
  const given = here().slice(first.length);
  const kept = drafts.get(name)?.given;
  if (given) drafts.put(name, { given });
  else if (kept && name !== nameBefore) return first + kept;
  else drafts.drop(name);
  return "";
}

// Sending

// Return each draft that the form would make an end of, as it stands.
function draftsOf(form) {
  const drafts = shelf("draft");
  const names = form?.dataset.spent?.split(" ").filter(Boolean) ?? [];
  return Object.fromEntries(names.map((name) => [name, contentOf(drafts.get(name))]));
}

const contentOf = (draft) => JSON.stringify(draft?.fields ?? null);

// A text that has been changed since it was sent is a new draft, and stays.
function spendDrafts(drafts, sent) {
  for (const [name, content] of Object.entries(sent)) {
    if (contentOf(drafts.get(name)) === content) drafts.drop(name);
  }
}
