// Gives a file of tests one browser and one site, and each test a profile of its own.

import assert from "node:assert/strict";
import { after } from "node:test";
import { Child, LAPTOP, launch, serve } from "./browser.js";

export const [browser, site] = await Promise.all([launch(), serve()]);
after(async () => {
  site.close();
  await browser.close();
});

/** `prepare` runs in the page before its own script. */
export async function visit(
  test,
  { device = LAPTOP, url = site.url, prepare, locale = "en" } = {},
) {
  const context = await browser.newContext({ ...device, locale });
  if (prepare) await context.addInitScript(prepare);
  const child = await Child.at(context, url, device.hasTouch);
  test.after(async () => {
    await context.close();
    assert.deepEqual(child.faults, []);
  });
  return child;
}
