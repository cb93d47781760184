import '../load-games';
import { createInterface } from 'node:readline';
import { answerLine } from './answer';

const USAGE = `Usage: npm run -s judge < asks.jsonl

Reads one JSON ask a line and prints one JSON answer a line. Each ask names a "game" and its "rules":
  {"game":"skull-king","rules":"house","trick":["Y3","B7"]}
  {"game":"skull-king","rules":"house","trick":["Y3"],"hand":["Y2","P13"]}
  {"game":"skull-king","rules":"publisher","cards":5,"bid":2,"won":2,"bonus":30}
  {"game":"skull-king","rules":"publisher","expansion":true,"trick":["pirate","pirate","plank"],"walks":1}
  {"game":"lobo-77","rules":"house","total":48,"card":"7","call":55}
See docs/rules.md.`;

const [argument] = process.argv.slice(2);
if (argument === '--help' || argument === '-h') {
  console.log(USAGE);
} else if (argument !== undefined) {
  console.error(`The judge takes no arguments, but got "${argument}".\n\n${USAGE}`);
  process.exitCode = 2;
} else {
  // A reader that has seen enough, such as `head`, closes the pipe.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim() !== '') console.log(JSON.stringify(answerLine(line)));
  }
}
