// The forecast page. The server works for about a second and answers with the figures so far. An unfinished answer
// holds a form with all that was counted, which is posted back for the next.
const settings = () => document.getElementById("settings");
const answers = () => [...document.querySelectorAll("[data-answer]")];
const pending = new Map();

async function ask(form, submitter) {
  const answer = document.getElementById(form.dataset.into);
  const [said, shown] = answer.children;
  stop(answer);
  pending.set(answer, new AbortController());
  const { signal } = pending.get(answer);
  said.textContent = "";
  answer.setAttribute("aria-busy", "true");
  let body = bodyOf(form, submitter);
  try {
    while (body) {
      const reply = await fetch(form.action, { method: "POST", body, signal, headers: { "HX-Request": "true" } });
      if (reply.redirected) return location.reload();
      const text = await reply.text();
      if (!reply.ok) return refuse(answer, reply, text);
      await htmx.swap({ text, target: shown, swap: "innerMorph", sourceElement: document.body });
      const rest = shown.querySelector("[data-unfinished]");
      body = rest && new FormData(rest);
    }
    if (form.hasAttribute("data-reveal")) answer.scrollIntoView({ block: "nearest" });
  } catch {
    if (!signal.aborted) said.textContent = "The server cannot be reached.";
  } finally {
    if (!signal.aborted) stop(answer);
  }
}

function bodyOf(form, submitter) {
  const body = new FormData(form, submitter);
  if (form.hasAttribute("data-with-settings")) for (const [name, value] of new FormData(settings())) body.set(name, value);
  return body;
}

function stop(answer) {
  pending.get(answer)?.abort();
  answer.removeAttribute("aria-busy");
}

function clear(answer) {
  stop(answer);
  for (const part of answer.children) part.replaceChildren();
}

function refuse(answer, reply, text) {
  const problems = [...new DOMParser().parseFromString(text, "text/html").querySelectorAll("[data-code]")];
  const named = ({ dataset, textContent }) => {
    const label = dataset.field && document.querySelector(`[name="${CSS.escape(dataset.field)}"]`)?.labels?.[0];
    return label ? `${label.textContent}: ${textContent}` : textContent;
  };
  answer.firstElementChild.textContent = problems.map(named).join(" ") || `The server answered ${reply.status}.`;
  if (reply.status < 500) answer.lastElementChild.replaceChildren();
}

// Answers to other settings must not stand beside the new one.
function startAfresh() {
  answers().forEach(clear);
  const kept = [...new FormData(settings())].filter(([name, value]) => value && !name.startsWith("csrf"));
  history.replaceState(null, "", `?${new URLSearchParams(kept)}`);
  ask(settings());
  markOutdated();
}

function markOutdated() {
  const drawnFrom = [...document.querySelectorAll("[data-answer] [data-state]")].map((each) => each.dataset.state);
  const notice = document.getElementById("outdated");
  if (notice) notice.hidden = drawnFrom.every((state) => state === settings().dataset.state);
}

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.into) return;
  event.preventDefault();
  if (event.target === settings()) startAfresh();
  else ask(event.target, event.submitter);
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-cancel]")) stop(target.closest("[data-answer]"));
  if (target.matches("[data-clear]")) clear(target.closest("[data-answer]"));
});

document.addEventListener("page:drawn", markOutdated);

if (settings()) startAfresh();
