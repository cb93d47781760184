/** Reads JSON that has been through an editor, a shell or a chat app. */

/** Null for bytes that are not Unicode text. */
export function decodeText(bytes: Uint8Array): string | null {
  // A record opens with an ASCII character, which in UTF-16 has one zero byte.
  const [first, second] = bytes;
  const isLittleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  const encoding = isLittleEndian ? 'utf-16le' : isBigEndian ? 'utf-16be' : 'utf-8';
  try {
    // Streaming forgives a last character that was cut in two, so that the cut is what gets reported.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return null;
  }
}

function attempt(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined when there is no object to be found. Each repair is tried only after the text has failed without it. */
export function parseLooseJson(text: string): unknown {
  const braced = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  const unwrapped = () => braced.replace(/[\r\n\u200b\u2028\u2029\ufeff]/g, '').replace(/\s/g, ' ');
  return attempt(braced) ?? attempt(unwrapped()) ?? attempt(unwrapped().replace(/[\u201c\u201d]/g, '"'));
}

/** JSON in ASCII, which no choice of encoding can harm. */
export function makeAsciiJson(data: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(data).replace(/[^ -~]/g, escaped);
}
