/** The first of a browser's languages that is among `codes`, whatever its region: `en-AU` is read as `en`. */
export function firstSpoken<Code extends string>(tags: readonly string[], codes: readonly Code[]): Code | undefined {
  return tags.map((tag) => codes.find((code) => code === tag.toLowerCase().split('-')[0])).find(Boolean);
}
