#!/usr/bin/env node
// The page in Chromium: what it fetches, how soon it steers, and its frames beside the native game's.

import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bin, Rig, shows, until } from "../web/harness.js";

const bytesASecond = 20e6 / 8;
const oneWayDelay = 20;
const frameSeconds = 15;
const size = { viewport: { width: 1280, height: 720 } };

function row(...cells) {
  console.log(cells.join("\t"));
}

function megabytes(bytes) {
  return `${(bytes / 1e6).toFixed(2)} MB`;
}

/** A link of 20 Mbit/s that all of a browser's connections share, and that counts what it carries. */
async function slowLink(port) {
  const link = { carried: 0, freeAt: 0 };
  const forward = async (from, to, isDownload) => {
    let delivered = Promise.resolve();
    for await (const data of from) {
      if (isDownload) {
        link.carried += data.length;
        link.freeAt =
          Math.max(link.freeAt, performance.now()) + (1000 * data.length) / bytesASecond;
        await sleep(link.freeAt - performance.now());
      }
      delivered = sleep(oneWayDelay).then(() => to.write(data));
    }
    await delivered;
    to.end();
  };
  link.listener = createServer({ noDelay: true }, (browser) => {
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [browser, server],
      [server, browser],
    ]) {
      to.on("error", () => from.destroy());
      forward(from, to, from === server).catch(() => to.destroy());
    }
  });
  await new Promise((done) => link.listener.listen(0, "127.0.0.1", done));
  link.listener.unref();
  return link;
}

async function visits() {
  const rig = new Rig();
  const server = await rig.server("--bots", "7");
  const witness = rig.run(join(bin, "orbyard-bot"), [server.address, "--exec", "cat >&2"]);
  const link = await slowLink(server.webPort);
  const context = await rig.context(size);
  for (const [name, bytesTarget] of [
    ["first", "8 MB, aiming for 5"],
    ["second", "almost nothing"],
  ]) {
    const page = await context.newPage();
    let beforePlay = 0;
    // The sounds are asked for by the first frame, and nothing waits for them.
    page.on("request", (request) => {
      beforePlay ||= request.url().includes("/sounds-") ? link.carried : 0;
    });
    link.carried = 0;
    const began = performance.now();
    await page.goto(`http://127.0.0.1:${link.listener.address().port}/?name=${name}`);
    await shows(page, "match");
    await page.keyboard.down("d");
    await page.keyboard.down("s");
    await until(() => {
      const view = JSON.parse(witness.lines.findLast((line) => line.includes('"view"')));
      return view.characters.some((each) => each.name === name && Math.hypot(each.vx, each.vy) > 1);
    });
    const seconds = (performance.now() - began) / 1000;
    row(`page: fetched before play, ${name} visit`, megabytes(beforePlay), "", bytesTarget);
    row(
      `page: link to steering at 20 Mbit/s, ${name} visit`,
      `${seconds.toFixed(1)} s`,
      "",
      "10 s",
    );
    await sleep(4000);
    await page.close();
  }
  await rig.close();
}

/** Both watch the same recorded fight of 32, from its start, at the same size. */
async function frames() {
  const rig = new Rig();
  const [replay, stats] = ["fight.replay", "stats.json"].map((name) => join(rig.folder, name));
  const match = "--bind 127.0.0.1 --port 0 --unpaced --rounds 1 --mode teams --bots 32 --seed 1";
  const rules = "--set warmup_time=0 --set score_limit=0 --set time_limit=60";
  await rig.run(join(bin, "orbyard-server"), [
    ...`${match} ${rules}`.split(" "),
    "--record",
    replay,
  ]).ended;
  await rig.run(
    join(bin, "orbyard"),
    ["--replay", replay, "--duration", `${frameSeconds}`, "--stats", stats],
    { SDL_VIDEODRIVER: "offscreen", SDL_AUDIODRIVER: "dummy" },
  ).ended;
  const native = JSON.parse(readFileSync(stats)).update_ms.p50;

  const page = await rig.open(await rig.staticHost(), await rig.context(size));
  await shows(page, "title");
  await sleep(8000); // The sounds and the title's music arrive, as they would have in a match.
  await page.setInputFiles("#picker", replay);
  await shows(page, "match");
  await page.evaluate(() => {
    const update = window.orbyard._page_update;
    window.times = [];
    window.orbyard._page_update = (now) => {
      const began = performance.now();
      const screen = update(now);
      window.times.push(performance.now() - began);
      return screen;
    };
  });
  await sleep(frameSeconds * 1000);
  const times = (await page.evaluate(() => window.times)).sort((a, b) => a - b);
  const median = times[times.length >> 1];
  row(
    "page: a frame before it is painted, median",
    `${median.toFixed(2)} ms, ${(median / native).toFixed(2)} times`,
    `native ${native.toFixed(2)} ms`,
    "2 times",
  );

  const tools = await rig.browser.newBrowserCDPSession();
  const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
  const memoryOf = ({ id }) =>
    1024 * /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))[1];
  const tab = Math.max(...processInfo.filter(({ type }) => type === "renderer").map(memoryOf));
  const heap = await page.evaluate(() => window.orbyard.HEAPU8.length);
  row("page: memory of the tab's process", megabytes(tab), "", "300 MB");
  row("page: memory of its WebAssembly", megabytes(heap), "", "");
  await rig.close();
}

await visits();
await frames();
