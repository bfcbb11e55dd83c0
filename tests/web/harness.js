// Real servers, native players and Chromium, all on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const bin = resolve(process.env.ORBYARD_BIN ?? "build/bin");
export const siteFolder = resolve(bin, "../share/orbyard/web");
export const desktop = { viewport: { width: 640, height: 360 } };
export const phone = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

/** A name that leads to loopback, but which the browser takes for a plain address on a LAN. */
export const lanName = "yard.local";

const patience = 1000 * Number(process.env.ORBYARD_PATIENCE ?? 90);

/** Returns the first value of `probe` that is truthy. */
export async function until(probe, what = probe.toString()) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(25)) {
    const found = await probe();
    if (found) {
      return found;
    }
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** All that one test starts, and ends with it. */
export class Rig {
  folder = mkdtempSync(join(tmpdir(), "orbyard-web-"));
  programs = [];
  errors = [];

  constructor(test) {
    test?.after(() => this.close());
  }

  /** Its `lines` gather what it prints on both streams. */
  run(command, args, env = {}) {
    const folders = { HOME: this.folder, XDG_DATA_HOME: this.folder, XDG_CACHE_HOME: this.folder };
    const program = spawn(command, args, { env: { ...process.env, ...folders, ...env } });
    program.lines = [];
    for (const input of [program.stdout, program.stderr]) {
      createInterface({ input }).on("line", (line) => program.lines.push(line));
    }
    program.ended = new Promise((done) => program.on("close", done));
    program.find = (pattern) => program.lines.map((line) => pattern.exec(line)).findLast(Boolean);
    program.expect = (pattern) => until(() => program.find(pattern), `${command}: ${pattern}`);
    this.programs.push(program);
    return program;
  }

  async server(...args) {
    const usual = "--bind 127.0.0.1 --port 0 --web 0 --map crucible --set warmup_time=0";
    const server = this.run(join(bin, "orbyard-server"), [...usual.split(" "), ...args]);
    [, server.url, server.webPort] = await server.expect(/^web on (\S+:(\d+)\/)/);
    server.address = server.find(/^listening on (\S+)/)[1];
    server.type = (command) => server.stdin.write(`${command}\n`);
    return server;
  }

  async staticHost() {
    const args = ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", siteFolder];
    return (await this.run("python3", args).expect(/\((http:\S+)\)/))[1];
  }

  /** The native game, whose program only reports what it sees. */
  async nativePlayer(server, name) {
    const player = this.run(
      join(bin, "orbyard"),
      [server.address, "--name", name, "--size", "160x90", "--exec", "cat >&2"],
      { SDL_VIDEODRIVER: "offscreen", SDL_AUDIODRIVER: "dummy" },
    );
    const isView = (line) => line.startsWith('{"type":"view"');
    player.view = () => JSON.parse(player.lines.findLast(isView));
    player.sees = (other) => player.view().characters.find((each) => each.name === other);
    /** Waits for an event that comes after this call. */
    player.notices = (matches) => {
      let next = player.lines.length;
      return until(() => {
        const views = player.lines.slice(next).filter(isView);
        next = player.lines.length;
        return views.flatMap((line) => JSON.parse(line).events).find(matches);
      }, matches.toString());
    };
    await until(() => player.lines.some(isView));
    return player;
  }

  async context(device = desktop, flags = []) {
    this.browser ??= await chromium.launch({
      executablePath:
        process.env.ORBYARD_CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-quic",
        `--host-resolver-rules=MAP ${lanName} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
        ...flags,
      ],
    });
    const context = await this.browser.newContext({ ...device, ignoreHTTPSErrors: true });
    context.setDefaultTimeout(patience);
    context.on("weberror", (error) => this.errors.push(error.error().stack));
    context.on("console", (message) => {
      if (/Content Security Policy|GL_INVALID|WebGL: INVALID/.test(message.text())) {
        this.errors.push(message.text());
      }
    });
    return context;
  }

  async open(url, context) {
    const page = await (context ?? (await this.context())).newPage();
    await page.goto(url);
    return page;
  }

  async close() {
    await this.browser?.close();
    for (const program of this.programs.reverse()) {
      program.kill();
      await program.ended;
    }
    rmSync(this.folder, { recursive: true });
    assert.deepEqual(this.errors, []);
  }
}

/** `screen` is title, menu, waiting or match. */
export async function shows(page, screen) {
  const either = `body[data-screen=${screen}], #notice:not([hidden])`;
  await page.waitForSelector(either, { state: "attached" });
  assert.equal(await page.locator("#notice-text").textContent(), "");
}

export function notice(page) {
  return page.locator("#notice:not([hidden])").innerText();
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

/** Returns the game's log as it grows. */
export function logOf(page) {
  const lines = [];
  page.on("console", (message) => lines.push(message.text()));
  return lines;
}

export function readText(page, path) {
  return page.evaluate((file) => {
    const files = window.orbyard.FS;
    return files.analyzePath(file).exists ? files.readFile(file, { encoding: "utf8" }) : "";
  }, path);
}

/** Returns how many colours the screen has, by which a picture differs from a blank. */
export async function coloursOn(page) {
  const png = (await page.screenshot()).toString("base64");
  return page.evaluate(async (encoded) => {
    const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    const { data } = context.getImageData(0, 0, picture.width, picture.height);
    return new Set(new Uint32Array(data.buffer)).size;
  }, png);
}
