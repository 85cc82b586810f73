import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { scratchFolder } from '@hybrid/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { HYBRID, serve } from '../command.js';

const FILES = {
  'notes/gateway.md': '# Bad gateway\nError code 502 means that the upstream server sent an invalid answer.',
  'notes/refunds.md': '# Refunds\nWe return your payment within ten days.',
  'queries.csv': 'query,relevant\nhow do I get my money back?,notes/refunds.md\n',
};

/** The command and the server, with the real model, on an engine that has a hybrid query of its own. */
export function describeCommand(server) {
  it('indexes, searches, evaluates, serves, copies and removes with --engine', { timeout: 300_000 }, async () => {
    const cwd = scratchFolder(FILES);
    const hybrid = async (...args) =>
      JSON.parse((await promisify(execFile)(process.execPath, [HYBRID, ...args, '--json'], { cwd })).stdout);
    const first = ({ hits }) => hits[0].document.source;
    const address = server.newAddress();
    const on = ['--engine', address];

    expect(await hybrid('index', 'notes', ...on)).toMatchObject({ documents: { added: 2, embedded: 2 } });
    expect(first(await hybrid('search', 'how do I get my money back?', ...on))).toBe('notes/refunds.md');
    const { methods } = await hybrid('eval', 'queries.csv', ...on);
    expect(Object.keys(methods)).toEqual(['elasticsearch', 'bm25', 'vector', 'hybrid', 'auto']);

    const { url, stop } = await serve(address);
    onTestFinished(stop);
    const body = JSON.stringify({ query: 'getting reimbursed' });
    const answer = await fetch(`${url}/indexes/default/search`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    expect(first(await answer.json())).toBe('notes/refunds.md');

    expect(await hybrid('copy', address, 'copy.db')).toMatchObject({ added: 2, embedded: 0 });
    expect(await hybrid('index', 'notes', '--db', 'copy.db')).toMatchObject({ files: { unchanged: 2 } });
    expect(await hybrid('remove', 'notes/gateway.md', ...on)).toMatchObject({ removed: 1 });
    expect(await hybrid('status', ...on)).toMatchObject({ documents: 1, embedded: 1, sources: 1 });
  });
}
