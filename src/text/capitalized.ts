/** For the start of a sentence. */
export const capitalized = (words: string): string => words[0].toUpperCase() + words.slice(1);
