// The stand-in's child: the simulator and the test doubles, behind one JSON line for each request.
import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Op } from '../../electron/adsk/protocol';
import { loadGeometry, startSimulator } from '../../electron/simulator';
import '../doubles';

await loadGeometry();
const session = startSimulator();

function answer(line: string): object {
  const { op, forget } = JSON.parse(line) as { op: Op; forget: number[] };
  session.forget(forget);
  try {
    return { result: session.send(op) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

createInterface({ input: process.stdin }).on('line', (line) =>
  process.stdout.write(JSON.stringify(answer(line)) + '\n'),
);
// The stand-in may be killed in the middle of a request.
process.stdout.on('error', () => process.exit());
writeSync(1, 'ready\n');
