// Runs a command with a throwaway cluster named in STRAGGLERS_TEST_POSTGRES.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Cluster } from './postgres.js';

const [command, ...args] = process.argv.slice(2);
const cluster = new Cluster();
// Ctrl-C reaches the command too, and its end is what cleans up.
process.on('SIGINT', () => {});
try {
  await cluster.create();
  const child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, STRAGGLERS_TEST_POSTGRES: cluster.url } });
  process.exitCode = (await once(child, 'close'))[0] ?? 1;
} finally {
  await cluster.remove();
}
