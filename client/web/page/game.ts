// The running game: its clock, its frames, and the browser's events that SDL does not handle.

import { Notice, showNotice } from "./cover";
import { elements, hasTouchScreen } from "./elements";
import type { Engine } from "./engine";
import { LaterFiles } from "./files";
import { FullScreen } from "./full_screen";
import { Replays } from "./replays";
import { Socket } from "./server";
import type { Storage } from "./storage";
import { Typing } from "./typing";

/** These are what page_update returns. The page's body names the present one in `data-screen`. */
const screens = ["title", "menu", "waiting", "match"];
const longestFrame = 0.25;
const unpaintedPeriod = 1 / 30;
const savePeriod = 0.25;

function isBrowserShortcut(event: KeyboardEvent): boolean {
  const withControl = /^(Key[RL]|Digit.|Minus|Equal|Tab)$/;
  return (
    event.metaKey ||
    ["F5", "F12"].includes(event.code) ||
    (event.ctrlKey && withControl.test(event.code))
  );
}

export class Game {
  private readonly socket: Socket;
  private readonly fullScreen: FullScreen;
  private stopped = false;
  private paints = true;
  private skipped = 0;
  private updatedAt: number;
  private savedAt = 0;

  constructor(
    private readonly engine: Engine,
    private readonly storage: Storage | null,
    onSocketEnd: () => void,
  ) {
    this.socket = new Socket(engine, () => this.keepAlive(), onSocketEnd);
    this.fullScreen = new FullScreen(engine);
    this.updatedAt = performance.now() / 1000;
    // client/web/browser.c finds them here.
    Object.assign(engine, {
      socket: this.socket,
      fullScreen: this.fullScreen,
      files: new LaterFiles(engine),
      replays: new Replays(engine),
      typing: new Typing(engine, () => this.update()),
    });
  }

  /** With no server to keep up with, the game waits for a player who has looked away. */
  now(): number {
    const away = performance.now() / 1000 - this.skipped - this.updatedAt - longestFrame;
    if (away > 0 && !this.socket.isOpen) {
      this.skipped += away;
    }
    return performance.now() / 1000 - this.skipped;
  }

  run(): void {
    this.listen();
    setInterval(() => this.keepAlive(), 250);
    const frame = (): void => {
      this.update();
      if (this.paints && !this.stopped) {
        this.engine._page_paint();
      }
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  /** After this the engine is never called again. */
  stop(): void {
    this.stopped = true;
    if (this.socket.isOpen) {
      this.socket.close();
    }
    void this.engine.SDL2?.audioContext?.suspend();
  }

  private update(): void {
    if (this.stopped) {
      return;
    }
    this.updatedAt = this.now();
    const screen = screens[this.engine._page_update(this.updatedAt)];
    if (document.body.dataset["screen"] !== screen) {
      document.body.dataset["screen"] = screen;
    }
    if (this.updatedAt - this.savedAt > savePeriod) {
      this.savedAt = this.updatedAt;
      this.storage?.save();
    }
  }

  /** A hidden tab gets no frames and few timers, but its messages still arrive. */
  private keepAlive(): void {
    const period = document.hidden ? unpaintedPeriod : longestFrame;
    const inMatch = this.socket.isOpen || document.body.dataset["screen"] === "waiting";
    if (inMatch && this.now() - this.updatedAt >= period) {
      this.update();
    }
  }

  private playSoundIfShown(): void {
    const audio = this.engine.SDL2?.audioContext;
    void (document.hidden || this.stopped ? audio?.suspend() : audio?.resume());
  }

  /** A browser allows sound, full screen, its file picker and a phone's keys only from within such
   * an event, so the game answers it at once, and not on the next frame. */
  private answerGesture(): void {
    this.update();
    this.playSoundIfShown();
    this.fullScreen.retry();
  }

  private leave(): void {
    if (!this.stopped) {
      this.engine._page_close();
      this.storage?.save();
      this.stop();
    }
  }

  private listen(): void {
    const { canvas } = elements;
    const { body } = document;
    for (const type of ["keydown", "mousedown", "touchend"]) {
      addEventListener(type, () => this.answerGesture());
    }
    // SDL would otherwise take every key from the browser.
    body.addEventListener("keydown", (event) => {
      if (isBrowserShortcut(event)) {
        event.stopPropagation();
      }
    });
    body.classList.toggle("touch", hasTouchScreen);
    canvas.addEventListener("pointerdown", (event) => {
      body.classList.toggle("touch", event.pointerType === "touch");
    });
    canvas.onpointercancel = () => {
      this.update();
      this.engine._page_cancel_touches();
    };
    canvas.oncontextmenu = (event) => event.preventDefault();
    document.addEventListener("visibilitychange", () => {
      this.playSoundIfShown();
      this.storage?.save();
    });
    addEventListener("pagehide", () => this.leave());
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    canvas.addEventListener("webglcontextlost", (event) => this.loseGraphics(event));
    canvas.addEventListener("webglcontextrestored", () => location.reload());
  }

  /** Every texture is gone. A server gives a player who joins again the same score. */
  private loseGraphics(event: Event): void {
    event.preventDefault(); // Without this, the browser never restores the context.
    this.paints = false;
    showNotice(
      new Notice(
        "The graphics were reset",
        "The browser took away the game's picture, as it may when memory is short or a driver " +
          "restarts. Reload to play on. A server keeps your score.",
      ),
    );
  }
}
