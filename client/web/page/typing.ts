// The field in which the player really types, for whichever of the game's own has the focus. With a
// keyboard it is invisible. On a touch screen it shows at the top, clear of the phone's keys.

import { elements } from "./elements";
import { call, type Engine } from "./engine";

/** The game has these even while a field is in use: they scroll the chat, or move on in a form. */
const gameKeys = ["Tab", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];

export class Typing {
  private composing = false;

  constructor(
    private readonly engine: Engine,
    private readonly onEnd: () => void,
  ) {
    const field = elements.typed;
    for (const type of ["input", "keyup", "select"]) {
      field.addEventListener(type, () => this.report());
    }
    field.addEventListener("compositionstart", () => {
      this.composing = true;
    });
    field.addEventListener("compositionend", () => {
      this.composing = false;
    });
    field.addEventListener("keydown", (event) => this.press(event));
    field.addEventListener("keypress", (event) => event.stopPropagation());
    elements.typing.onsubmit = (event) => {
      event.preventDefault();
      this.end(true);
    };
    elements.cancel.onclick = () => this.end(false);
  }

  private report(): void {
    const { value, selectionEnd } = elements.typed;
    const caret = selectionEnd ?? value.length;
    call(this.engine, "page_text_edited", value.slice(0, caret), value.slice(caret));
  }

  private press(event: KeyboardEvent): void {
    if (gameKeys.includes(event.key) && !this.composing) {
      return;
    }
    event.stopPropagation();
    if (event.key === "Enter" && event.repeat) {
      event.preventDefault(); // The key that opened the field is still held.
    } else if (event.key === "Escape" && !this.composing) {
      this.end(false);
    }
  }

  private end(entered: boolean): void {
    this.composing = false;
    this.engine._page_end_typing(entered);
    this.onEnd();
  }

  /** The game calls it on each frame while it has a field, and once with null afterwards. */
  show(text: string | null, hint: string, secret: boolean): void {
    const field = elements.typed;
    const opens = elements.typing.hidden;
    elements.typing.hidden = text === null;
    if (text === null) {
      field.value = "";
      field.blur();
      return;
    }
    const type = secret ? "password" : "text";
    if (field.type !== type) {
      field.type = type;
    }
    if (field.placeholder !== hint) {
      field.placeholder = hint;
    }
    if (field.value !== text && !this.composing) {
      // What the game has cut lay before the caret, which keeps its distance from the end.
      const fromEnd = field.value.length - (field.selectionEnd ?? field.value.length);
      const caret = Math.max(text.length - fromEnd, 0);
      field.value = text;
      field.setSelectionRange(caret, caret);
    }
    // A click must not take the focus from an invisible field, but a phone's keys may be put away.
    if (opens || (!document.body.classList.contains("touch") && document.activeElement !== field)) {
      field.focus({ preventScroll: true });
    }
  }
}
