import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

test('a code is found by keyword, and a paraphrase by meaning', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['search.js'], { cwd: import.meta.dirname });
  expect(stdout).toMatch(/SKU-12345\n {2}bm25-first: .*\n {2}small-tent /);
  expect(stdout).toMatch(/money back\?\n {2}vector-first: .*\n {2}refunds .* keywords 0\.00/);
});
