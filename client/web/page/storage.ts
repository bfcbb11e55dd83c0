// Keeps the player's files in IndexedDB: settings, known keys, high scores and replays.
//
// Only a file that this tab has changed is written, and none is ever removed. Emscripten's IDBFS
// would instead make the store match this tab, and so delete what another tab had recorded.
// Tabs also pass each other the small files, which the game reads again before it changes them.

import { dataFolder, type Engine, writeFile } from "./engine";

const storeName = "files";

interface StoredFile {
  path: string;
  data: Uint8Array;
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Storage {
  /** How each file stood when it was last loaded or saved. */
  private readonly stamps = new Map<string, string>();
  private readonly otherTabs = new BroadcastChannel("orbyard");

  private constructor(
    private readonly engine: Engine,
    private readonly database: IDBDatabase,
    private readonly onFailure: () => void,
  ) {}

  /** Loads every stored file into the engine. It fails where the browser allows no storage. */
  static async open(engine: Engine, onFailure: () => void): Promise<Storage> {
    engine.FS.mkdirTree(`${dataFolder}/orbyard`);
    const opening = indexedDB.open("orbyard", 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(storeName, { keyPath: "path" });
    const storage = new Storage(engine, await result(opening), onFailure);
    const store = storage.database.transaction(storeName).objectStore(storeName);
    storage.otherTabs.onmessage = (event) => storage.load(event.data);
    for (const file of await result<StoredFile[]>(store.getAll())) {
      storage.load(file);
    }
    return storage;
  }

  private load({ path, data }: StoredFile): void {
    writeFile(this.engine, path, data);
    this.stamps.set(path, this.stampOf(path));
  }

  private stampOf(path: string): string {
    const status = this.engine.FS.stat(path);
    return `${status.mtime.getTime()} ${status.size}`;
  }

  private list(folder: string): string[] {
    const files = this.engine.FS;
    return files
      .readdir(folder)
      .filter((name) => !name.startsWith("."))
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (files.isDir(files.stat(path).mode) ? this.list(path) : [path]));
  }

  save(): void {
    for (const path of this.list(dataFolder)) {
      const stamp = this.stampOf(path);
      if (this.stamps.get(path) === stamp) {
        continue;
      }
      this.stamps.set(path, stamp);
      const file: StoredFile = { path, data: this.engine.FS.readFile(path) };
      if (/\.(ini|json)$/.test(path)) {
        this.otherTabs.postMessage(file);
      }
      const transaction = this.database.transaction(storeName, "readwrite");
      transaction.onabort = this.onFailure;
      transaction.objectStore(storeName).put(file);
      transaction.commit(); // A page that is closing may not live to see it commit by itself.
    }
  }
}
