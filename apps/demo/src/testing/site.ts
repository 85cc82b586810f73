import { execFileSync } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HybridClient } from '@hybrid/client';
import axe from 'axe-core';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { fromRoot, serve } from './server.ts';

const PATIENCE_MS = 60_000;

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });

/** A real server and a real browser for one file of tests. The server holds the help centre, unless it is to be `empty`. */
export function useSite({ empty = false, args = [], env = {} } = {}) {
  let folder: string;
  let server: Awaited<ReturnType<typeof serve>>;
  let browser: Browser;
  const site = { url: '', index: undefined, visit };

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'hybrid-demo-'));
    server = await serve(join(folder, 'index.db'), args, env);
    browser = await chromium.launch({ executablePath: String(execFileSync('which', ['chromium'])).trim() });
    site.url = server.url;
    site.index = new HybridClient({ url: server.url, key: env.HYBRID_ADMIN_KEY }).index();
    if (!empty) await addHelpCentre(site.index);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), server?.stop()]);
    await rm(folder, { recursive: true });
  });

  /** The test fails if the page throws, or asks any other host for anything. */
  async function visit(place = {}) {
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    page.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error));
    page.on('request', (request) => request.url().startsWith(site.url) || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(`${site.url}/?${new URLSearchParams(place)}`);
    return page;
  }
  return site;
}

async function addHelpCentre(index) {
  const folder = fromRoot('apps/demo/sample/help-centre');
  for (const name of await readdir(folder))
    await index.upload(`help-centre/${name}`, await readFile(join(folder, name)));
  await index.embedPending();
}

/** Checks the page as it stands, wide and light and then narrow and dark. */
export async function expectAccessible(page) {
  await page.waitForFunction(() => !document.querySelector('.loading, [aria-busy=true]'));
  await page.evaluate(axe.source);
  for (const [width, colorScheme] of [
    [360, 'dark'],
    [1280, 'light'],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate('axe.run()');
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
}
