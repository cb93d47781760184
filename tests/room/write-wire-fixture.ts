// node tools/run.mjs tests/room/write-wire-fixture.ts
import '../../tools/load-games';
import { writeFileSync } from 'node:fs';
import { PROTOCOL_VERSION } from '../../src/room/limits';
import { LAST_RELEASED, presentOutline, WIRE_FIXTURE } from './wire-outline';

if (PROTOCOL_VERSION <= LAST_RELEASED) {
  console.error(`Version ${PROTOCOL_VERSION} is released, so ${WIRE_FIXTURE} must stay. Raise PROTOCOL_VERSION first.`);
  process.exit(1);
}
writeFileSync(WIRE_FIXTURE, `${presentOutline().join('\n')}\n`);
console.log(`Wrote ${WIRE_FIXTURE}`);
