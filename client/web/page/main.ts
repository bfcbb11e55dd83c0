// Opens the page: checks the browser, downloads the game, and starts what the link asks for.

import * as cover from "./cover";
import { Notice } from "./cover";
import { elements, hasTouchScreen } from "./elements";
import { call, type Engine, startEngine } from "./engine";
import { download, site, unpack } from "./files";
import { enterFullScreen } from "./full_screen";
import { Game } from "./game";
import { askServer, type ServerInfo } from "./server";
import { Storage } from "./storage";
import { TextPainter } from "./text";

const query = new URLSearchParams(location.search);
let game: Game | null = null;

function checkBrowser(): void {
  if (location.protocol === "file:") {
    throw new Notice(
      "This page needs a web server",
      "Browsers run it only from one. Any will do, such as: python3 -m http.server",
    );
  }
  if (typeof WebAssembly === "undefined") {
    throw new Notice(
      "This browser has no WebAssembly",
      "Orbyard needs it. Turn off any lockdown mode for this site, or try another browser.",
    );
  }
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) {
    throw new Notice(
      "This browser has no WebGL 2",
      "Orbyard draws with it. Turn on hardware acceleration in the browser's settings, update " +
        "the browser, or try another.",
    );
  }
  probe.getExtension("WEBGL_lose_context")?.loseContext();
}

function failToDownload(): never {
  throw new Notice(
    "The game could not be downloaded",
    "Check your connection, and that the server is still running.",
  );
}

function crash(): void {
  game?.stop();
  cover.showNotice(
    new Notice(
      "The game has stopped",
      "It ran out of memory, or met a fault of its own. Reload to play on.",
    ),
  );
}

async function loadEngine(): Promise<Engine> {
  const total = site.program.size + site.first.size;
  let arrived = 0;
  const count = (size: number): void => {
    arrived += size;
    cover.showProgress(arrived / total, site.transferred);
  };
  const [engine, data] = await Promise.all([
    download(site.program, count)
      .catch(failToDownload)
      .then((program) => startEngine(program, elements.canvas, crash)),
    download(site.first, count).catch(failToDownload),
    TextPainter.loadTypeface().catch(failToDownload),
  ]);
  unpack(engine, site.first, data);
  return Object.assign(engine, { text: new TextPainter() });
}

function check(title: string, failure: string, isLinksFault = false): void {
  if (failure) {
    throw new Notice(title, `${failure.charAt(0).toUpperCase()}${failure.slice(1)}.`, isLinksFault);
  }
}

function checkServer(engine: Engine, server: ServerInfo): void {
  if (server.protocol !== engine._page_protocol()) {
    const age = server.protocol > engine._page_protocol() ? "older" : "newer";
    throw new Notice(
      `This page is ${age} than its server`,
      "Reload to get the page that goes with it. If you then see this again, its host must " +
        "build the page anew, with ./run web.",
    );
  }
  if (server.refusal) {
    throw new Notice("The server cannot be joined from here", String(server.refusal));
  }
}

/** A connection may have ended because the server was updated. Any other cause, the game explains. */
async function checkServerAgain(engine: Engine): Promise<void> {
  const server = await askServer().catch(() => null);
  if (server) {
    checkServer(engine, server);
  }
}

function fail(error: unknown): void {
  if (error instanceof Notice) {
    game?.stop();
    cover.showNotice(error);
  } else {
    console.error(error);
    crash();
  }
}

async function choose(server: ServerInfo | null): Promise<cover.Choice> {
  const name = query.get("name") ?? "";
  if (query.has("spectate")) {
    return { name, role: "spectate" };
  }
  if (!server || query.has("name") || query.has("solo")) {
    return { name, role: "play" };
  }
  return cover.askForName(server.name, () => hasTouchScreen && void enterFullScreen());
}

async function openStorage(engine: Engine): Promise<Storage | null> {
  const warn = (): void =>
    cover.showToast(
      "This browser is not saving your settings or replays. Its storage is full or off.",
    );
  return Storage.open(engine, warn).catch(() => {
    warn();
    return null;
  });
}

function begin(engine: Engine, server: ServerInfo | null, choice: cover.Choice, now: number): void {
  call(engine, "page_set_name", choice.name, !query.has("name"));
  const spectator = choice.role === "spectate";
  if (query.has("solo")) {
    const mode = query.get("solo") ?? "";
    check("There is no such mode", call(engine, "page_play_alone", mode, spectator, now), true);
  } else if (server && choice.role !== "menu") {
    engine._page_join(spectator, now);
  } else {
    engine._page_show_title(now);
  }
}

async function main(): Promise<void> {
  checkBrowser();
  const asking = askServer().catch(failToDownload);
  const choosing = asking.then(choose);
  const [engine, server] = await Promise.all([loadEngine(), asking]);
  const storage = await openStorage(engine);
  const { clientWidth, clientHeight } = elements.canvas;
  check(
    "The game cannot start",
    call(engine, "page_open", clientWidth, clientHeight, hasTouchScreen),
  );
  if (server) {
    if (!query.has("solo")) {
      checkServer(engine, server);
    }
    const port = Number(location.port || (location.protocol === "https:" ? 443 : 80));
    const home = [location.hostname, port, location.hash.slice(1), server.name];
    check("This link is damaged", call(engine, "page_set_home", ...home), true);
  }
  cover.suggestName(call(engine, "page_stored_name"));
  cover.showReady();

  const choice = await choosing;
  game = new Game(engine, storage, () => void checkServerAgain(engine).catch(fail));
  begin(engine, server, choice, game.now());
  game.run();
  cover.hideCover();
  Object.assign(window, { orbyard: engine }); // The benchmark times it, and a console can explore it.
}

// SDL listens at the window, and would take the keys that are meant for the cover's own form.
for (const type of ["keydown", "keypress", "keyup"]) {
  elements.cover.addEventListener(type, (event) => event.stopPropagation());
}
// A new invitation to the same server differs only after the '#', which by itself loads nothing.
addEventListener("hashchange", () => location.reload());
addEventListener("error", crash);
main().catch(fail);
