import { readFileSync } from 'node:fs';
import { listFiles } from '../files';
import { findViolations } from './import-rules';

const files = listFiles('src')
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => `src/${file}`);
const violations = findViolations(Object.fromEntries(files.map((file) => [file, readFileSync(file, 'utf8')])));

for (const violation of violations) console.error(violation);
if (violations.length > 0) process.exit(1);
console.log(`Imports run one way in all ${files.length} files.`);
