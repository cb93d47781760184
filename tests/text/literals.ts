import { readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { listFiles } from '../../tools/files';

/** Every string that is written in a language's folders, and every fixed piece of a template. */
export function literalsOf(code: string): { file: string; start: number; end: number; text: string }[] {
  const files = listFiles('src').filter((file) => file.includes(`text/${code}/`));
  return files.flatMap((name) => {
    const file = `src/${name}`;
    const source = readFileSync(file, 'utf8');
    const found = [];
    const note = ({ start, end }) => void found.push({ file, start, end, text: source.slice(start, end) });
    new Visitor({
      Literal: (node) => (typeof node.value === 'string' ? note(node) : undefined),
      TemplateElement: note,
    }).visit(parseSync(file, source).program);
    return found;
  });
}
