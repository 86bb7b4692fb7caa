// The client's simulation, for longer than the tests run it.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterwards, round } from './measure.js';

const STEPS = 100_000;
const TEST = 'test --locked --lib simulation'.split(' ');

async function cargo(args, steps) {
  const env = { ...process.env, STRAGGLERS_SKIP_WASM: '1', SIMULATION_STEPS: String(steps), SIMULATION_SEED: '2' };
  const running = promisify(execFile)('cargo', args, { env, maxBuffer: 2 ** 28 });
  afterwards(() => running.child.kill());
  return running;
}

export async function simulation() {
  await cargo([...TEST, '--no-run'], 0);
  const started = performance.now();
  const { stdout } = await cargo(TEST, STEPS);
  if (!stdout.includes('1 passed')) throw new Error(`The simulation did not run: ${stdout}`);
  return { simulatedSteps: STEPS, simulationSeconds: round((performance.now() - started) / 1000) };
}
