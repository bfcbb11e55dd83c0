// What the page shows in front of the game: its progress, the question of a name, and notices.

import { elements } from "./elements";

/** A failure that has plain words for the player. */
export class Notice extends Error {
  constructor(
    readonly title: string,
    text: string,
    /** Reloading would not help, so the button leads to the page's plain address. */
    readonly isLinksFault = false,
  ) {
    super(text);
  }
}

function megabytes(size: number): string {
  return (size / 1e6).toFixed(1);
}

export function showProgress(share: number, total: number): void {
  elements.progress.value = share;
  elements.amount.textContent =
    share < 1 ? `${megabytes(share * total)} of ${megabytes(total)} MB` : "Starting";
}

export function showReady(): void {
  elements.loading.hidden = true;
}

export interface Choice {
  name: string;
  role: "play" | "spectate" | "menu";
}

/** A field's own limit counts characters, but the game's counts the bytes of UTF-8. */
function checkName(): void {
  const bytesMax = 31;
  const isTooLong = new TextEncoder().encode(elements.name.value.trim()).length > bytesMax;
  elements.name.setCustomValidity(isTooLong ? "This name is too long. Please shorten it." : "");
}

/** The question is asked while the game downloads, so that neither waits for the other. */
export function askForName(serverName: string, onChosen: () => void): Promise<Choice> {
  elements.serverName.textContent = serverName;
  elements.welcome.hidden = false;
  elements.name.oninput = checkName;
  elements.name.focus();
  return new Promise((resolve) => {
    elements.welcome.onsubmit = (event) => {
      event.preventDefault();
      elements.name.blur();
      elements.welcome.hidden = true;
      onChosen();
      const role = event.submitter?.dataset["role"];
      resolve({
        name: elements.name.value,
        role: role === "spectate" || role === "menu" ? role : "play",
      });
    };
  });
}

export function suggestName(name: string): void {
  elements.name.value ||= name;
}

export function hideCover(): void {
  elements.cover.hidden = elements.notice.hidden;
}

/** The first notice stays, because any later one is likely to follow from it. */
export function showNotice(notice: Notice): void {
  if (!elements.notice.hidden) {
    return;
  }
  elements.noticeTitle.textContent = notice.title;
  elements.noticeText.textContent = notice.message;
  elements.reload.textContent = notice.isLinksFault ? "Go on without it" : "Reload";
  elements.reload.onclick = () =>
    notice.isLinksFault ? location.assign(location.pathname) : location.reload();
  elements.welcome.hidden = elements.loading.hidden = true;
  elements.cover.hidden = elements.notice.hidden = false;
  elements.reload.focus();
}

/** Says something in passing, and lets the game go on. */
export function showToast(text: string): void {
  elements.toast.textContent = text;
  elements.toast.hidden = false;
  elements.toast.onanimationend = () => {
    elements.toast.hidden = true;
  };
}
