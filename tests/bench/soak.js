#!/usr/bin/env node
// Bots, native windows and browsers come and go on a server that plays every mode and records it all.
// Usage: soak.js [MINUTES]

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bin, desktop, phone, press, Rig, shows } from "../web/harness.js";

const modes = "deathmatch teams capture control royale waves sandbox infection maze football";
const minutes = Number(process.argv[2] ?? 20);
const end = Date.now() + minutes * 60_000;
const rig = new Rig();
const visits = { bots: 0, windows: 0, pages: 0 };

function residentMegabytes(program) {
  return /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${program.pid}/status`, "utf8"))[1] / 1024;
}

/** Every third visitor vanishes without a word. */
async function leave(program, number) {
  assert.equal(program.exitCode, null, program.lines.slice(-5).join("\n"));
  const vanishes = number % 3 === 0;
  program.kill(vanishes ? "SIGKILL" : "SIGTERM");
  const status = await program.ended;
  assert.ok(vanishes || status === 0, program.lines.slice(-5).join("\n"));
}

async function visitAsBots(server, number) {
  const stats = join(rig.folder, `bots-${number}.json`);
  const args = [server.address, "--count", "8", "--stats", stats];
  const bots = rig.run(join(bin, "orbyard-bot"), args);
  await sleep(5000 + 3000 * (number % 7));
  await leave(bots, number);
  if (bots.exitCode === 0) {
    const { dropped, snapshot_errors } = JSON.parse(readFileSync(stats, "utf8"));
    assert.deepEqual([dropped, snapshot_errors], [0, 0]);
  }
}

async function visitInWindow(server, number) {
  const role = number % 4 === 0 ? ["--spectate"] : ["--name", `Window ${number}`];
  const game = rig.run(join(bin, "orbyard"), [server.address, "--size", "320x180", ...role], {
    SDL_VIDEODRIVER: "offscreen",
    SDL_AUDIODRIVER: "dummy",
  });
  await sleep(15_000 + 7000 * (number % 5));
  await leave(game, number);
}

async function visitInPage(server, number) {
  const context = await rig.context(number % 2 ? phone : desktop);
  const role = number % 5 === 0 ? "&spectate" : "";
  const page = await rig.open(`${server.url}?name=Page${number}${role}`, context);
  await shows(page, "match");
  for (let step = 0; step < 20 + 7 * (number % 4); step++) {
    await page.keyboard.down("wasd"[step % 4]);
    await press(page, "Space", "12345"[step % 5]);
    await sleep(1000);
    await page.keyboard.up("wasd"[step % 4]);
  }
  await shows(page, "match");
  await context.close();
}

async function keepVisiting(kind, visit, server) {
  while (Date.now() < end) {
    await visit(server, ++visits[kind]);
  }
}

async function watchMemory(server) {
  for (let minute = 1; minute <= minutes; minute++) {
    const samples = [];
    for (; samples.length < 30; await sleep(2000)) {
      samples.push(residentMegabytes(server));
    }
    const range = [Math.min(...samples), Math.max(...samples)].map((size) => size.toFixed(1));
    console.log(`minute ${minute}\t${range.join(" to ")} MB\t${JSON.stringify(visits)}`);
  }
}

async function soak() {
  const [results, replays, stats] = ["results.jsonl", "replays", "stats.json"].map((name) =>
    join(rig.folder, name),
  );
  const rotation = modes.replaceAll(/(\w+) ?/g, ":$1,").slice(0, -1);
  const limits = modes.split(" ").flatMap((mode) => ["--set", `${mode}.time_limit=30`]);
  const server = await rig.server(
    ...["--rotation", rotation, "--fill", "8", "--max-players", "128", ...limits],
    ...["--results", results, "--set", `record_folder=${replays}`, "--stats", stats],
    ...["--set", "overtime=0", "--set", "results_time=8", "--set", "voting=no"],
  );
  await Promise.all([
    watchMemory(server),
    ...[1, 2, 3, 4].map(() => keepVisiting("bots", visitAsBots, server)),
    keepVisiting("windows", visitInWindow, server),
    keepVisiting("pages", visitInPage, server),
  ]);
  server.kill();
  assert.equal(await server.ended, 0);

  const rounds = readFileSync(results, "utf8").trim().split("\n").map(JSON.parse);
  assert.deepEqual(new Set(rounds.map((round) => round.mode)), new Set(modes.split(" ")));
  for (const file of readdirSync(replays)) {
    const reader = rig.run(join(bin, "orbyard-replay"), ["info", join(replays, file)]);
    assert.equal(await reader.ended, 0, file);
  }
  console.log(
    `${rounds.length} rounds\t${JSON.stringify(JSON.parse(readFileSync(stats, "utf8")))}`,
  );
}

try {
  await soak();
} finally {
  await rig.close();
}
