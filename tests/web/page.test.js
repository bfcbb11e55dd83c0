// The page by itself: playing alone, what it keeps, replays, and its messages.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bin, coloursOn, logOf, notice, press, Rig, readText, shows, until } from "./harness.js";

const settings = "/data/orbyard/settings.ini";

test("the pinned match has the same hash in WebAssembly", () => {
  const printed = execFileSync("node", [join(bin, "../web/pinned_hash.cjs")]).toString();
  const header = readFileSync(new URL("../support/bot_match.h", import.meta.url), "utf8");
  assert.equal(printed.trim(), /PINNED_HASH 0x(\w+)U/.exec(header)[1].padStart(16, "0"));
});

test("it plays alone from a static host, with sound, and a recording can be kept", async (t) => {
  const rig = new Rig(t);
  const context = await rig.context();
  await context.addInitScript(() => {
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...sizes) {
      const node = create.apply(this, sizes);
      window.meter = this.createAnalyser();
      node.connect(window.meter);
      return node;
    };
  });
  const page = await rig.open(`${await rig.staticHost()}?solo=waves`, context);
  await shows(page, "match");
  await press(page, "F9");
  await page.waitForFunction(() => {
    const samples = new Float32Array(window.meter.fftSize);
    window.meter.getFloatTimeDomainData(samples);
    const hasMusic = ["slipstream", "scrapline", "bulkhead", "redshift", "gantry"].some(
      (name) => window.orbyard.FS.analyzePath(`/share/assets/music/${name}.ogg`).exists,
    );
    return hasMusic && samples.some((sample) => Math.abs(sample) > 0.01);
  });
  assert.ok((await coloursOn(page)) > 5000);

  await page.goto(page.url().replace("?solo=waves", "?name=Ada"));
  await shows(page, "title");
  await press(page, "ArrowDown", "ArrowDown", "Enter", "ArrowDown", "Enter");
  await shows(page, "match");
  const downloading = page.waitForEvent("download");
  await press(page, "Escape", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  const file = await (await downloading).path();
  assert.match(execFileSync(join(bin, "orbyard-replay"), ["info", file]).toString(), /waves/i);
});

test("it plays a script alone", async (t) => {
  const rig = new Rig(t);
  const page = await rig.open(await rig.staticHost());
  const log = logOf(page);
  await page.goto(`${page.url()}?solo=maze`);
  await shows(page, "match");
  assert.ok((await coloursOn(page)) > 5000);
  assert.deepEqual(
    log.filter((line) => /\.lua/.test(line)),
    [],
  );
});

test("a replay of the first release opens, and another file is explained", async (t) => {
  const rig = new Rig(t);
  const page = await rig.open("about:blank");
  const log = logOf(page);
  // A busy page takes keys before it takes this request, so the request comes before the game.
  const choosing = page.waitForEvent("filechooser");
  await page.goto(`${await rig.staticHost()}?name=Ada`);
  await shows(page, "title");
  await press(page, "ArrowDown", "ArrowDown", "Enter", "Enter");
  const chooser = await choosing;
  await chooser.setFiles(new URL("../samples/replay/format1.replay", import.meta.url).pathname);
  await shows(page, "match");
  await chooser.setFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("hi") });
  await until(() => log.some((line) => /notes\.txt.*not .*replay/.test(line)));
});

test("settings and a typed name survive a reload, and a link's name does not", async (t) => {
  const rig = new Rig(t);
  const server = await rig.server();
  const page = await rig.open(server.url);
  await page.getByLabel("Your name").fill("Kept");
  await press(page, "Enter");
  await shows(page, "title"); // A first visit is asked for a paint job.
  await press(page, "Enter");
  await shows(page, "match");
  await press(page, "F3", "F11");
  await page.waitForFunction(() => document.fullscreenElement);

  await page.goto(`${server.url}?name=Passing`);
  await server.expect(/Passing.* joined/);
  assert.match(await readText(page, settings), /^overlay = on$/m);
  await page.goto(server.url);
  await page.waitForFunction(() => document.getElementById("name").value === "Kept");
});

test("two tabs keep each other's settings, and a dropped file ends no match", async (t) => {
  const rig = new Rig(t);
  const server = await rig.server();
  const context = await rig.context();
  const first = await rig.open(`${server.url}?name=Passing`, context);
  await shows(first, "match");
  const second = await rig.open(server.url, context);
  const name = second.getByLabel("Your name");
  await name.fill("Александра Петровна");
  assert.match(await name.evaluate((field) => field.validationMessage), /too long/);
  await name.fill("Two");
  await press(second, "Enter");
  await until(async () => /"Two"/.test(await readText(first, settings).catch(() => "")));
  await second.close();
  await press(first, "F3");
  await until(async () => /^overlay = on$/m.test(await readText(first, settings)));
  assert.match(await readText(first, settings), /^name = "Two"$/m);

  await first.setInputFiles("#picker", { name: "a", mimeType: "text/plain", buffer: Buffer.of(1) });
  await first.getByText("Leave the match first").waitFor();
  await shows(first, "match");
});

test("a link's key and password let one in, and a refusal is explained", async (t) => {
  const rig = new Rig(t);
  const server = await rig.server("--set", "password=a&b ç", "--max-players", "1");
  const [key] = await server.expect(/(?<=#)[0-9a-f]{64}/);
  const context = await rig.context();
  const refused = async (link, pattern) => {
    const page = await context.newPage();
    const log = logOf(page);
    await page.goto(`${server.url}?name=Ada#${link}`);
    await until(() => log.some((line) => pattern.test(line)), pattern);
    return page;
  };
  await (await refused("1".repeat(64), /key is not the one/)).close();

  const asked = await refused(`${key}&password=wrong`, /password/);
  await asked.waitForSelector("#typed[type=password]:focus", { state: "attached" });
  assert.match(await asked.getAttribute("#typed", "placeholder"), /not the password/);
  await asked.keyboard.insertText("a&b ç");
  await press(asked, "Enter");
  await shows(asked, "match");
  await (await refused(`${key}&password=${encodeURIComponent("a&b ç")}`, /is full/)).close();
  await asked.close();
  assert.match(await notice(await rig.open(`${server.url}#${key.slice(9)}`, context)), /damaged/);
});

test("a page that cannot play says why", async (t) => {
  const rig = new Rig(t);
  const server = await rig.server();
  const context = await rig.context();
  const noticeWith = async (query, prepare) => {
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(server.url + query);
    const text = await notice(page);
    await page.close();
    return text;
  };
  const withoutWebGl = (page) =>
    page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    });
  const withNewerServer = (page) =>
    page.route("**/server.json", (route) => route.fulfill({ json: { protocol: 999, name: "" } }));
  assert.match(await noticeWith("", withoutWebGl), /no WebGL 2/);
  assert.match(await noticeWith("", withNewerServer), /older than its server/);
  assert.match(
    await noticeWith("", (page) => page.route("**/*.wasm", (route) => route.abort())),
    /could not be downloaded/,
  );
  assert.match(await noticeWith("?solo=<b>chess</b>"), /<b>chess<\/b>.*deathmatch/);

  const page = await rig.open(`${server.url}?name=Ada`, context);
  await shows(page, "match");
  await page.evaluate(() => {
    const graphics = document.getElementById("canvas").getContext("webgl2");
    graphics.getExtension("WEBGL_lose_context").loseContext();
  });
  assert.match(await notice(page), /graphics were reset/);
  await page.getByRole("button", { name: "Reload" }).click();
  await until(() => server.lines.filter((line) => /'Ada' joined/.test(line)).length === 2);
});
