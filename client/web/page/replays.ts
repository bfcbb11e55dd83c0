// Replay files, in from the player's disk and out to it.

import { showToast } from "./cover";
import { elements } from "./elements";
import { call, type Engine } from "./engine";

/** The whole file is held in memory. This is ten hours of an ordinary match. */
const megabytesMax = 200;

export class Replays {
  private lastPath: string | null = null;

  constructor(private readonly engine: Engine) {
    engine.FS.chdir("/tmp"); // A message then names an opened file as the player knows it.
    elements.picker.onchange = () => {
      void this.open(elements.picker.files?.[0]);
      elements.picker.value = "";
    };
    elements.canvas.ondragover = (event) => event.preventDefault();
    elements.canvas.ondrop = (event) => {
      event.preventDefault();
      void this.open(event.dataTransfer?.files[0]);
    };
  }

  pick(): void {
    elements.picker.click();
  }

  private async open(file: File | undefined): Promise<void> {
    if (!file) {
      return;
    }
    if (this.engine._page_is_in_match()) {
      showToast("Leave the match first, and then open the replay.");
      return;
    }
    if (file.size > megabytesMax * 1e6) {
      showToast(`The page opens replays of up to ${megabytesMax} MB. The program opens any.`);
      return;
    }
    const data = await file.arrayBuffer().catch(() => null);
    if (!data) {
      showToast(`${file.name} cannot be read.`);
      return;
    }
    if (this.lastPath) {
      this.engine.FS.unlink(this.lastPath);
    }
    this.lastPath = file.name;
    this.engine.FS.writeFile(file.name, new Uint8Array(data), { canOwn: true });
    call(this.engine, "page_watch_replay", file.name);
  }

  save(path: string): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.engine.FS.readFile(path)]));
    link.download = path.slice(path.lastIndexOf("/") + 1);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
}
