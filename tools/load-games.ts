// A page downloads a game's parts and words as it needs them. Tools and tests import this, and so have all but a few screens' words.
import { loadParts } from '../src/games';
import { restText } from '../src/text';
import { LANGUAGES, setLanguage } from '../src/text/catalogue';
import { firstScreenText } from '../src/text/first-screen';
import { loadVoyageWords } from '../src/text/voyage';

// The art is left out: its icons exist only in a Vite build.
await loadParts('rules', 'ruleBook', 'table', 'bots', 'course', 'reference', 'scorepad', 'seas');
await Promise.all([firstScreenText.load(), restText.load(), loadVoyageWords()]);
for (const code of [...LANGUAGES, 'en'] as const) await setLanguage(code);
