// Pages with one protocol version share a table, and each ends a link at the first message that it cannot read.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { presentOutline, WIRE_FIXTURE } from './wire-outline';

/** The outline of the first release that had this version. Before that release, `write-wire-fixture.ts` rewrites it. */
const first = readFileSync(WIRE_FIXTURE, 'utf8').trim().split(/\r?\n/);
const present = presentOutline();

/** A page drops the fields that it does not know, and one that is optional is not missed. */
function isInNewOptionalField(line: string): boolean {
  const fields = [...line.split(': ')[0].matchAll(/\?/g)].map(({ index }) => line.slice(0, index));
  const isKnown = (field: string) => first.some((old) => old.startsWith(field) && !/\w/.test(old[field.length]));
  return !fields.every(isKnown);
}

test('whatever the first release of this protocol sends is still read', () => {
  expect(first.filter((line) => !present.includes(line))).toEqual([]);
});

test('whatever has been added since is an optional field', () => {
  const added = present.filter((line) => !first.includes(line));
  expect(added.filter((line) => !isInNewOptionalField(line))).toEqual([]);
});
