// Playwright's `test` for specs that need servers and databases, but no browser.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { test as base, expect } from '@playwright/test';
import { Cluster } from './postgres.js';
import { BINARY, Server } from './server.js';

export { expect };

const run = promisify(execFile);

export const test = base.extend({
  // Starts a server with these flags. `database` and `launcher` are set on it first.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern to find a fixture's needs.
  serve: async ({}, use) => {
    const servers = [];
    await use((flags = [], settings = {}) => {
      servers.push(Object.assign(new Server(), settings));
      return servers.at(-1).start(...flags);
    });
    await Promise.all(servers.map((server) => server.remove()));
    expect(servers.map((server) => server.log).join('')).not.toContain('panicked');
  },

  server: async ({ serve }, use) => use(await serve()),

  cluster: [
    // eslint-disable-next-line no-empty-pattern -- as above
    async ({}, use) => {
      const cluster = new Cluster();
      await cluster.create().then(use).finally(() => cluster.remove());
    },
    { scope: 'worker' },
  ],

  // Two nodes, started together on an empty database.
  nodes: async ({ cluster, serve }, use) => {
    const database = await cluster.database();
    await use(await Promise.all([serve([], { database }), serve([], { database })]));
  },
});

// Runs the binary to its end.
export async function stragglers(...args) {
  const { code = 0, stdout, stderr } = await run(BINARY, args, { timeout: 30_000 }).catch((failure) => failure);
  return { code, stdout, stderr };
}

export function expectOneLine({ code, stdout, stderr }, cause) {
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^stragglers: .*\n$/);
  expect(stderr).toMatch(cause);
}

export function expectFailure(answer, status, error, message = /./) {
  expect({ status: answer.status, ...answer.body }).toEqual({ status, error, message: expect.stringMatching(message) });
}

export const sqlite = async (file, sql) => (await run('sqlite3', ['-cmd', '.timeout 5000', file, sql])).stdout.trim();

export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
