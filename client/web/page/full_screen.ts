// Full screen, which a browser grants only in answer to a key, a click or a tap.

import type { Engine } from "./engine";

/** Not every browser has these. */
interface Locks {
  keyboard?: { lock(codes: string[]): Promise<void> };
  orientation?: { lock?(orientation: string): Promise<void> };
}

/** Returns whether it was granted. An iPhone has no full screen for pages. */
export async function enterFullScreen(): Promise<boolean> {
  try {
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
  } catch {
    return false;
  }
  // Escape then opens the menu, and the classic controls' Ctrl opens no tab.
  void (navigator as Locks).keyboard?.lock(["Escape", "KeyT", "KeyW"]).catch(() => {});
  void (screen as Locks).orientation?.lock?.("landscape").catch(() => {});
  return true;
}

export class FullScreen {
  private waiting = false;

  constructor(engine: Engine) {
    document.addEventListener("fullscreenchange", () =>
      engine._page_full_screen_changed(Boolean(document.fullscreenElement)),
    );
  }

  set(wanted: boolean): void {
    this.waiting = wanted;
    if (!wanted && document.fullscreenElement) {
      void document.exitFullscreen();
    }
    this.retry();
  }

  /** A setting that was stored takes effect at the player's first key or click. */
  retry(): void {
    if (
      this.waiting &&
      document.fullscreenEnabled &&
      navigator.userActivation?.isActive !== false
    ) {
      this.waiting = false;
      void enterFullScreen();
    }
  }
}
