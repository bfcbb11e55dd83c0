// A browser plays in one match with a native player and bots.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { coloursOn, lanName, phone, press, Rig, shows, until } from "./harness.js";

/** The bots fight, but nobody dies, is pushed or loses control, so that each input has its effect. */
async function startMatch(rig) {
  const rules = ["health=10000", "pickup_time=0", "stun_time=0.02", "kill_windup=10"];
  const server = await rig.server(
    ...["--bots", "2", "--skill", "easy", "--seed", "1"],
    ...rules.flatMap((rule) => ["--set", rule]),
  );
  return { server, native: await rig.nativePlayer(server, "Native") };
}

async function enter(page, native, name) {
  await shows(page, "match");
  return (await until(() => native.sees(name))).id;
}

test("keys and the mouse walk, aim, fire, dash and chat, over plain HTTP on a LAN", async (t) => {
  const rig = new Rig(t);
  const { server, native } = await startMatch(rig);
  const page = await rig.open(`http://${lanName}:${server.webPort}/?name=Ада`);
  const id = await enter(page, native, "Ада");
  assert.equal(await page.evaluate(() => isSecureContext), false);
  assert.equal(native.view().match.players, 4);

  for (const [key, sign] of [
    ["d", 1],
    ["a", -1],
  ]) {
    await page.keyboard.down(key);
    await until(() => native.sees("Ада").vx * sign > 1);
    await page.keyboard.up(key);
  }
  await page.mouse.move(320, 10);
  await until(() => Math.sin(native.sees("Ада").heading) < -0.5);
  const fired = native.notices((event) => event.type === "fired" && event.actor === id);
  await page.mouse.click(320, 10);
  await fired;
  const dashed = native.notices((event) => event.type === "dash" && event.actor === id);
  await press(page, "Space");
  await dashed;

  const said = native.notices((event) => event.type === "chat" && event.actor === id);
  await press(page, "Enter");
  await page.keyboard.type("wasd ");
  await page.keyboard.insertText("<b>你好</b> مرحبا 🙂");
  await press(page, "Enter");
  assert.equal((await said).text, "wasd <b>你好</b> مرحبا 🙂");
  assert.ok((await coloursOn(page)) > 5000);
});

test("on a phone, a name is asked for, and fingers walk, fire, dash and chat", async (t) => {
  const rig = new Rig(t);
  const { server, native } = await startMatch(rig);
  const page = await rig.open(server.url, await rig.context(phone));
  await page.getByLabel("Your name").fill("Thumbs");
  await page.getByRole("button", { name: "Play" }).tap();
  await shows(page, "title"); // A first visit is asked for a paint job.
  await page.touchscreen.tap(600, 250);
  const id = await enter(page, native, "Thumbs");

  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...fingers) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([x, y], finger) => ({ x, y, id: finger })),
    });
  const fired = native.notices((event) => event.type === "fired" && event.actor === id);
  await touch("touchStart", [150, 250], [520, 220]);
  await touch("touchMove", [220, 250], [520, 150]);
  await until(() => native.sees("Thumbs").vx > 1);
  await touch("touchMove", [80, 250], [520, 150]);
  await until(() => native.sees("Thumbs").vx < -1);
  await until(() => Math.sin(native.sees("Thumbs").heading) < -0.9);
  await fired;
  await touch("touchEnd");

  const dashed = native.notices((event) => event.type === "dash" && event.actor === id);
  await page.touchscreen.tap(647, 322);
  await dashed;

  const said = native.notices((event) => event.type === "chat" && event.actor === id);
  await page.touchscreen.tap(728, 28);
  await page.waitForSelector("#typed:focus");
  await page.keyboard.insertText("नमस्ते");
  await page.getByRole("button", { name: "OK" }).tap();
  assert.equal((await said).text, "नमस्ते");
});

test("a gamepad steers", async (t) => {
  const rig = new Rig(t);
  const { server, native } = await startMatch(rig);
  const context = await rig.context();
  await context.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", buttons };
    window.pad.axes = [0, 0, 0, 0];
    navigator.getGamepads = () => [{ ...window.pad, timestamp: performance.now() }];
  });
  const page = await rig.open(`${server.url}?name=Pad`, context);
  const id = await enter(page, native, "Pad");
  // SDL takes an axis's first value for its rest, so the stick trembles as a real one does.
  const tilt = (x) => page.evaluate((to) => window.pad.axes.splice(2, 2, to, 0), x);
  for (const side of [-1, 1]) {
    await until(async () => {
      await tilt(side * (0.7 + 0.3 * Math.random()));
      return Math.cos(native.sees("Pad").heading) * side > 0.99;
    });
  }
  const fired = native.notices((event) => event.type === "fired" && event.actor === id);
  await page.evaluate(() => window.pad.buttons.splice(7, 1, { pressed: true, value: 1 }));
  await fired;
});

test("a spectator takes no player's place", async (t) => {
  const rig = new Rig(t);
  const server = await rig.server("--bots", "2", "--http", "127.0.0.1:0");
  const [monitor] = await server.expect(/(?<=metrics at )\S+/);
  await shows(await rig.open(`${server.url}?name=Eye&spectate`), "match");
  await until(async () => {
    const { players, spectators } = await (await fetch(`${monitor}/status`)).json();
    return players === 0 && spectators === 1;
  });
});

test("a hidden tab keeps its place, and a frozen one comes back to it", async (t) => {
  const rig = new Rig(t);
  const { server, native } = await startMatch(rig);
  const context = await rig.context();
  // Headless Chromium hides no tab, so frames and timers are withheld here as it would.
  await context.addInitScript(() => {
    const { requestAnimationFrame: frame, setInterval: interval } = window;
    const withheld = [];
    Object.defineProperty(document, "hidden", { get: () => Boolean(window.isHidden) });
    window.requestAnimationFrame = (call) => (document.hidden ? withheld.push(call) : frame(call));
    window.setInterval = (call, delay) => interval(() => document.hidden || call(), delay);
    window.show = () => {
      window.isHidden = false;
      withheld.splice(0).forEach(frame);
    };
  });
  const page = await rig.open(`${server.url}?name=Away`, context);
  await enter(page, native, "Away");
  await page.evaluate(() => Object.assign(window, { isHidden: true }) && null);
  await sleep(12_000); // A client that is silent for this long is dropped.
  assert.equal(server.find(/Away.* (left|timed out)/), undefined);
  await page.evaluate(() => window.show());

  const tools = await context.newCDPSession(page);
  await tools.send("Debugger.enable");
  await tools.send("Debugger.pause");
  await until(() => !native.sees("Away"));
  await tools.send("Debugger.resume");
  await enter(page, native, "Away");
  assert.equal(native.view().match.players, 4);
});

function freePort() {
  return new Promise((done) => {
    const probe = createServer().listen(0, "127.0.0.1", () => {
      const { port } = probe.address();
      probe.close(() => done(port));
    });
  });
}

test("it plays through an HTTPS proxy, under a sub-path", async (t) => {
  const rig = new Rig(t);
  const server = await rig.server();
  const port = await freePort();
  const settings = join(rig.folder, "Caddyfile");
  writeFileSync(
    settings,
    `{
      admin off
      skip_install_trust
      auto_https disable_redirects
    }
    https://${lanName}:${port} {
      bind 127.0.0.1
      tls internal
      handle_path /games/yard/* {
        reverse_proxy 127.0.0.1:${server.webPort}
      }
    }`,
  );
  const proxy = rig.run("caddy", ["run", "--config", settings], { XDG_CONFIG_HOME: rig.folder });
  await proxy.expect(/certificate obtained/);
  await shows(await rig.open(`https://${lanName}:${port}/games/yard/?name=Far`), "match");
  await server.expect(/Far.* joined/);
});
