// The game itself, which is C compiled to WebAssembly. client/web/main.c has its entry points.

export interface FileSystem {
  mkdirTree(path: string): void;
  chdir(path: string): void;
  unlink(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, data: Uint8Array, options?: { canOwn: boolean }): void;
}

type Argument = string | number | boolean;

export interface Engine {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  SDL2?: { audioContext?: AudioContext };
  ccall(name: string, result: string | null, types: string[], values: Argument[]): string;
  _malloc(size: number): number;
  _free(address: number): void;
  _page_protocol(): number;
  _page_show_title(now: number): void;
  _page_join(spectator: boolean, now: number): void;
  _page_is_in_match(): boolean;
  _page_update(now: number): number;
  _page_paint(): void;
  _page_end_typing(entered: boolean): void;
  _page_full_screen_changed(isFull: boolean): void;
  _page_cancel_touches(): void;
  _page_close(): void;
  _page_socket_opened(): void;
  _page_socket_received(address: number, size: number): void;
  _page_socket_closed(): void;
}

declare function createEngine(options: object): Promise<Engine>;

/** The folder of all that the player keeps. */
export const dataFolder = "/data";

export function startEngine(
  program: Uint8Array,
  canvas: HTMLCanvasElement,
  onAbort: () => void,
): Promise<Engine> {
  const setEnvironment = (engine: { ENV: Record<string, string> }): void => {
    engine.ENV["XDG_DATA_HOME"] = dataFolder;
  };
  // The game's log is on standard error, though few of its lines are errors.
  return createEngine({
    wasmBinary: program,
    canvas,
    onAbort,
    preRun: [setEnvironment],
    printErr: console.info,
  });
}

/** Calls an entry point that takes or returns text. Text is passed on the stack, so it is cut. */
export function call(engine: Engine, name: string, ...values: Argument[]): string {
  const longest = 4096;
  return engine.ccall(
    name,
    "string",
    values.map((value) => (typeof value === "string" ? "string" : "number")),
    values.map((value) => (typeof value === "string" ? value.slice(0, longest) : value)),
  );
}

export function writeFile(engine: Engine, path: string, data: Uint8Array): void {
  engine.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  engine.FS.writeFile(path, data, { canOwn: true });
}
