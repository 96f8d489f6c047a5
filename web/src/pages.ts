// The little that a class's pages do by themselves.

import { takeSeat, type Seat } from "./seat";

/** In milliseconds. */
const REFRESH = 400;

function askPassword(form: HTMLFormElement, told: HTMLElement): void {
  const slots = [...form.querySelectorAll(".slots span")];
  let password = "";
  const show = (now: string): void => {
    password = now;
    slots.forEach((slot, at) => slot.classList.toggle("filled", at < now.length));
  };
  const enter = async (): Promise<void> => {
    const body = new FormData(form);
    body.set("password", password);
    const response = await fetch("/api/enter", { method: "POST", body });
    const answer: unknown = await response.json();
    if (!response.ok) return void (told.textContent = String(answer));
    takeSeat(answer as Seat);
    location.replace("/studio/");
  };
  form.onreset = () => show("");
  for (const button of form.querySelectorAll<HTMLButtonElement>(".pictures button")) {
    button.onclick = () => {
      if (password.length === slots.length) return;
      told.textContent = "";
      show(password + button.value);
      if (password.length < slots.length) return;
      void enter()
        .catch(() => (told.textContent = form.dataset.away ?? ""))
        .finally(() => show(""));
    };
  }
}

/** Changes only what differs, so that a click is not lost and a picture does not blink. */
function morph(old: Node, now: Node): void {
  if (old instanceof Element && now instanceof Element) {
    for (const name of old.getAttributeNames())
      if (!now.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of now.attributes)
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  } else old.nodeValue = now.nodeValue;
  const children = [...now.childNodes];
  children.forEach((child, at) => {
    const own = old.childNodes[at];
    if (!own) old.appendChild(child);
    else if (own.nodeName !== child.nodeName) own.replaceWith(child);
    else if (!own.isEqualNode(child)) morph(own, child);
  });
  while (old.childNodes.length > children.length) old.lastChild?.remove();
}

async function keepLive(live: HTMLElement, away: HTMLElement): Promise<void> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, REFRESH));
    if (document.hidden) continue;
    try {
      const response = await fetch(live.dataset.source ?? "", {
        signal: AbortSignal.timeout(5000),
      });
      // The key has been changed, or the class erased.
      if ([403, 404].includes(response.status)) return location.reload();
      if (!response.ok) throw new Error(response.statusText);
      const now = live.cloneNode() as HTMLElement;
      now.append(
        ...new DOMParser().parseFromString(await response.text(), "text/html").body.childNodes,
      );
      morph(live, now);
      away.hidden = true;
    } catch {
      away.hidden = false;
    }
  }
}

const [form, told, live, away] = ["password", "told", "live", "away"].map((id) =>
  document.getElementById(id),
);
if (form instanceof HTMLFormElement && told) askPassword(form, told);
if (live && away) void keepLive(live, away);
document.querySelector("[data-print]")?.addEventListener("click", () => print());
document.querySelector("[data-back]")?.addEventListener("click", (event) => {
  if (history.length < 2) return;
  event.preventDefault();
  history.back();
});
for (const time of document.querySelectorAll<HTMLElement>("time[data-seconds]")) {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  time.textContent = new Date(Number(time.dataset.seconds) * 1000).toLocaleString(
    document.documentElement.lang,
    style,
  );
}
