// Downloads the game's files. make_site.py packs them, and writes the list that is here as SITE.

import { type Engine, writeFile } from "./engine";

export interface Download {
  url: string;
  size: number;
}

/** Its files lie one after another, and each is given by its path and its size. */
interface Pack extends Download {
  files: [string, number][];
}

declare const SITE: { program: Download; first: Pack; later: Pack[]; transferred: number };
export const site = SITE;

const retrySeconds = 10;

/** `onProgress` is told of each piece's size as it arrives. */
export async function download(
  wanted: Download,
  onProgress?: (size: number) => void,
): Promise<Uint8Array> {
  const response = await fetch(wanted.url, { priority: onProgress ? "high" : "low" });
  if (!response.ok || !response.body) {
    throw new Error(`${wanted.url}: ${response.status}`);
  }
  const data = new Uint8Array(wanted.size);
  const reader = response.body.getReader();
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    data.set(piece.value, size);
    size += piece.value.length;
    onProgress?.(piece.value.length);
  }
  if (size !== wanted.size) {
    throw new Error(`${wanted.url} is cut short`);
  }
  return data;
}

export function unpack(engine: Engine, pack: Pack, data: Uint8Array): void {
  let offset = 0;
  for (const [path, size] of pack.files) {
    writeFile(engine, path, data.subarray(offset, offset + size));
    offset += size;
  }
}

/** The sounds and the music, which are fetched when the game first wants them. */
export class LaterFiles {
  private readonly packs = new Map<string, Pack>();
  private readonly states = new Map<Pack, "asked" | "arrived">();

  constructor(private readonly engine: Engine) {
    for (const pack of site.later) {
      for (const [path] of pack.files) {
        this.packs.set(path, pack);
      }
    }
  }

  /** Returns whether there is no more to wait for. */
  fetch(path: string): boolean {
    const pack = this.packs.get(path);
    if (pack && !this.states.has(pack)) {
      this.states.set(pack, "asked");
      download(pack).then(
        (data) => {
          unpack(this.engine, pack, data);
          this.states.set(pack, "arrived");
        },
        () => setTimeout(() => this.states.delete(pack), retrySeconds * 1000),
      );
    }
    return !pack || this.states.get(pack) === "arrived";
  }
}
