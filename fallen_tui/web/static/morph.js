// Makes the page like a fresh copy of itself while keeping its nodes, and so keeping the focus,
// the scroll, what is unfolded and what is half typed.
"use strict";

// `keepsTyping(field)` says whether what the user has put in a field outranks the fresh copy.
function morph(old, fresh, keepsTyping) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-own")) return; // a script fills it, and the host leaves it empty
  // A form's own properties are shadowed by fields of the same name, so it is read by attribute.
  const own = (name) => name === "open" && old.tagName === "DETAILS";
  const isField = old.matches("input:not([type=hidden], [type=file]), select, textarea");
  const state = isField && (keepsTyping(old) ? old : fresh);
  const { value, checked } = state || {};
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !own(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, fresh, keepsTyping);
  if (!isField) return;
  if (old.matches("[type=checkbox], [type=radio]")) old.checked = checked;
  else if (old.value !== value) old.value = value;
}

function morphChildren(old, fresh, keepsTyping) {
  const idOf = (node) => node.getAttribute?.("id") ?? "";
  const alike = (one, other) => one.nodeName === other.nodeName && idOf(one) === idOf(other);
  let next = old.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    let match = next;
    while (idOf(wanted) && match && !alike(match, wanted)) match = match.nextSibling;
    if (!match || !alike(match, wanted)) {
      old.insertBefore(wanted, next);
      continue;
    }
    while (next !== match) next = dropped(next);
    next = match.nextSibling;
    morph(match, wanted, keepsTyping);
  }
  while (next) next = dropped(next);
}

// Returns the node after it.
function dropped(node) {
  const after = node.nextSibling;
  node.remove();
  return after;
}
