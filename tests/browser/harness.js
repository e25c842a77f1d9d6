// What the browser tests share: Chromium under Playwright, the zstep program, and the course's answer key.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {after} from 'node:test';
import {launchChromium} from './chromium.js';

export const folder = mkdtempSync(join(tmpdir(), 'zstep-'));

export const browser = await launchChromium();

after(async () => {
  await browser.close();
  rmSync(folder, {recursive: true});
});

/** @param {string[]} words */
export function zstep(...words) {
  return execFileSync(process.env.ZSTEP, [...words, '--lang', 'en'], {cwd: folder, encoding: 'utf8'});
}

/** @param {string} name A JSON file in tests/course. */
export function courseData(name) {
  return JSON.parse(readFileSync(new URL(`../course/${name}.json`, import.meta.url), 'utf8'));
}

/**
 * A fresh profile. The test fails if one of its pages throws, or asks for anything that `allowed` refuses.
 * @param {import('node:test').TestContext} test
 * @param {import('playwright-core').BrowserContextOptions} options
 * @param {(address: string) => boolean} allowed
 */
export async function watchedContext(test, options, allowed) {
  const context = await browser.newContext({reducedMotion: 'reduce', ...options});
  const faults = [];
  context.on('weberror', error => faults.push(error.error().stack));
  context.on('console', message => message.type() === 'error' && faults.push(message.text()));
  context.on('request', request => allowed(request.url()) || faults.push('asked for ' + request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}
