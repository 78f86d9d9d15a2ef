// The pages work without this. It posts their forms without a reload, keeps what is typed, and shows others' moves.

const POLL_EVERY_MS = 1500;
/** How near the end, in pixels, still counts as following the story. */
const NEAR_THE_END = 120;
/** After a press, the page goes back over so many new posts at most. */
const MOST_POSTS_TO_SCROLL_BACK = 3;
/** A second press so soon, on the same spot, is the other half of a double tap. */
const DOUBLE_TAP_MS = 500;
const SAME_SPOT = 24;
/** The share of a field's limit from which its length shows. */
const NEAR_THE_LIMIT = 0.8;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [["day", 86400], ["hour", 3600], ["minute", 60]];

/**
 * Each message as the server wrote it, since times and open lists change it here.
 * @type {WeakMap<Element, string>}
 */
const written = new WeakMap();
/** Requests go one after another, so that an old page never lands on a newer one. */
let queue = Promise.resolve();
let isLeaving = false;
/**
 * The fields that were typed in here and are not yet kept. The others may be newer in another tab.
 * @type {Set<string>}
 */
const unkept = new Set();
const otherTabs = new BroadcastChannel(location.pathname);
let lastTap = { at: -Infinity, x: 0, y: 0, wasOn: "" };

/** @param {() => Promise<void>} request */
function enqueue(request) {
  queue = queue.then(request).catch(() => tell(document.body.dataset.unreachable ?? ""));
  return queue;
}

/** @param {string} trouble */
function tell(trouble) {
  for (const notice of document.querySelectorAll(".trouble")) {
    if (notice.textContent !== trouble) notice.textContent = trouble;
  }
}

/** @param {Document} page */
function remember(page) {
  for (const message of page.querySelectorAll("[data-live] > *")) written.set(message, message.outerHTML);
}

/**
 * Leaves alone what has not changed, so that a screen reader reads only what is new.
 * @param {Element} region
 * @param {Element} fresh
 */
function updateRegion(region, fresh) {
  const wanted = [...fresh.children].map((child) => {
    const shown = document.getElementById(child.id);
    const isSame = shown instanceof HTMLDialogElement || (shown && written.get(shown) === written.get(child));
    return isSame && shown.parentElement === region ? shown : child;
  });
  for (const child of [...region.children]) {
    if (!wanted.includes(child)) child.remove();
  }
  wanted.forEach((child, place) => {
    if (region.children[place] !== child) region.insertBefore(child, region.children[place] ?? null);
  });
}

/** @param {Response} response */
async function show(response) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok) return tell(page.body.querySelector("h1")?.textContent ?? page.body.textContent);
  isLeaving = new URL(response.url).pathname !== location.pathname;
  if (isLeaving) return location.assign(`${response.url}#now`);

  remember(page);
  for (const fresh of page.querySelectorAll("[data-live]")) {
    const region = document.getElementById(fresh.id);
    if (region) updateRegion(region, fresh);
  }
  document.title = page.title;
  document.body.dataset.commits = page.body.dataset.commits;
  tell("");
  decorate();
}

/** @param {Date} time */
function fromNow(time) {
  const seconds = (time.getTime() - Date.now()) / 1000;
  const [unit, length] = SECONDS_IN.find(([, length]) => Math.abs(seconds) >= length) ?? ["second", Infinity];
  return new Intl.RelativeTimeFormat(document.documentElement.lang, { numeric: "auto" }).format(Math.round(seconds / length), unit);
}

/** @returns {(HTMLInputElement | HTMLTextAreaElement)[]} */
function textFields() {
  return [...document.querySelectorAll("[data-most]")].filter(
    (field) => field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement,
  );
}

/** Nothing is cut to fit: a field that is too long says so, and cannot be sent. */
function showLengths() {
  for (const field of textFields()) {
    const most = Number(field.dataset.most);
    const length = field.value.trim().length;
    field.setCustomValidity(length > most ? (field.form?.dataset.tooLong ?? "") : "");
    const count = field.parentElement?.querySelector(".length > span");
    if (count) count.textContent = length >= most * NEAR_THE_LIMIT ? String(length) : "";
    count?.parentElement?.classList.toggle("over", length > most);
  }
}

function decorate() {
  showLengths();
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((own) => own.slice(0, 2) === lang.slice(0, 2)) ?? lang;
  for (const element of document.querySelectorAll("time")) {
    const time = new Date(element.dateTime);
    const timeStyle = time.getHours() || time.getMinutes() ? "short" : undefined;
    element.textContent = element.matches(".from-now")
      ? fromNow(time)
      : time.toLocaleString(locale, { dateStyle: "medium", timeStyle });
  }
  const dialog = document.querySelector("dialog");
  if (dialog && !dialog.matches(":modal")) {
    dialog.removeAttribute("open");
    dialog.showModal();
    const text = dialog.querySelector("textarea");
    text?.setSelectionRange(text.value.length, text.value.length);
  }
}

/** Shows the end of the room; or the start of its last message, if that is taller than the window. */
function showTheEnd() {
  window.scrollTo(0, document.documentElement.scrollHeight);
  const last = document.querySelector("#now > :last-child");
  if (last?.matches(".private") && isAboveTheWindow(last)) last.scrollIntoView();
}

/** @param {Element} element */
function isAboveTheWindow(element) {
  return element.getBoundingClientRect().top < (document.getElementById("top")?.offsetHeight ?? 0);
}

function isAtTheEnd() {
  return window.scrollY + window.innerHeight >= document.documentElement.scrollHeight - NEAR_THE_END;
}

/** @param {FormData} fields */
function encode(fields) {
  return new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
}

/**
 * @param {string} address
 * @param {FormData} fields
 */
function post(address, fields) {
  return fetch(address, { method: "POST", body: encode(fields) });
}

/** @param {HTMLFormElement} form */
function unkeptFields(form) {
  const fields = new FormData(form);
  for (const { name } of textFields()) {
    if (!unkept.has(name)) fields.delete(name);
  }
  return fields;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function submit(form, button) {
  const address = button?.getAttribute("formaction") ?? form.action;
  const fields = button?.matches("[formnovalidate]") ? unkeptFields(form) : new FormData(form, button);
  const hasAFile = button?.getAttribute("formenctype") === "multipart/form-data";
  const read = new Set([...document.querySelectorAll("#story .post")].map((post) => post.id));
// A press leads to the end of the story, whatever part of it was asked for.
  history.replaceState(null, "", location.pathname);
  await show(await (hasAFile ? fetch(address, { method: "POST", body: fields }) : post(address, fields)));
  button?.closest("details")?.removeAttribute("open");
  if (document.querySelector("dialog")) return;
  document.getElementById("players")?.hidePopover();
  /** @type {HTMLElement | null} */
  const last = document.querySelector("#now > :last-child");
  last?.focus({ preventScroll: true });
  showTheEnd();
  // Story comes before the card that asks about it.
  const unread = [...document.querySelectorAll("#story .post")].filter((post) => !read.has(post.id));
  const first = unread.slice(-MOST_POSTS_TO_SCROLL_BACK).at(0);
  if (first && isAboveTheWindow(first)) first.scrollIntoView();
}

async function keepText() {
  /** @type {HTMLFormElement | null} */
  const form = document.querySelector("form[data-keep]");
  if (unkept.size === 0 || !form?.dataset.keep) return unkept.clear();
  const fields = unkeptFields(form);
  unkept.clear();
  const kept = await post(form.dataset.keep, fields).catch(() => null);
  if (!kept?.ok) fields.forEach((_, name) => unkept.add(name));
}

async function catchUp() {
  await keepText();
  const commits = await (await fetch("/commits")).text();
  if (document.querySelector(".trouble")?.textContent === document.body.dataset.unreachable) tell("");
  if (commits === document.body.dataset.commits) return;
  const wasAtTheEnd = isAtTheEnd();
  await show(await fetch(location.pathname + location.search));
  if (wasAtTheEnd) showTheEnd();
}

async function poll() {
  if (!document.hidden) await enqueue(catchUp);
  setTimeout(poll, POLL_EVERY_MS);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  if (document.body.ariaBusy === "true") return;
  document.body.ariaBusy = "true";
  await enqueue(() => submit(form, event.submitter));
  document.body.ariaBusy = String(isLeaving);
});

document.addEventListener("input", ({ target }) => {
  const field = textFields().find((field) => field === target);
  if (!field) return;
  showLengths();
  unkept.add(field.name);
  otherTabs.postMessage([field.closest("dialog")?.id, field.name, field.value]);
  void enqueue(keepText);
});

otherTabs.addEventListener("message", ({ data: [dialog, name, text] }) => {
  const field = textFields().find((field) => field.closest("dialog")?.id === dialog && field.name === name);
  if (field) field.value = text;
  showLengths();
});

// The page may be redrawn between the halves of a double tap, so the second can land on a new button.
document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  if (event.detail === 0) lastTap.at = -Infinity;
  if (!button || event.detail === 0) return;
  const tap = { at: event.timeStamp, x: event.screenX, y: event.screenY, wasOn: button.textContent ?? "" };
  const isOnTheSpot = Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < SAME_SPOT;
  const isSoon = isOnTheSpot && tap.at - lastTap.at < DOUBLE_TAP_MS;
  // A mouse counts its own double clicks, and a finger does not.
  const isUnmeant = tap.wasOn === lastTap.wasOn || button.matches(".danger") || event.pointerType === "touch";
  if (button.name === "control" && (event.detail > 1 || (isSoon && isUnmeant))) event.preventDefault();
  else lastTap = tap;
}, { capture: true });

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    document.querySelector("dialog")?.querySelector("form")?.requestSubmit();
  }
});

// Escape closes a form as its Cancel button does, which keeps what was typed.
document.addEventListener("cancel", (event) => {
  event.preventDefault();
  /** @type {HTMLButtonElement | null} */
  const cancel = document.querySelector("dialog [formnovalidate]");
  cancel?.click();
}, { capture: true });

// A list that opens at the foot of the page would open out of sight.
document.addEventListener("toggle", (event) => {
  if (event.target instanceof HTMLDetailsElement && event.target.open) event.target.scrollIntoView({ block: "nearest" });
}, { capture: true });

// The last letters may not have been kept when the page goes.
window.addEventListener("pagehide", () => {
  /** @type {HTMLFormElement | null} */
  const form = document.querySelector("form[data-keep]");
  if (unkept.size > 0 && form?.dataset.keep) navigator.sendBeacon(form.dataset.keep, encode(unkeptFields(form)));
});

// The Back button would bring back a page that is out of date, and still busy.
window.addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

document.body.ariaBusy = "false";
history.scrollRestoration = "manual";
remember(document);
decorate();
showTheEnd();
window.addEventListener("load", showTheEnd);
setTimeout(poll, POLL_EVERY_MS);
