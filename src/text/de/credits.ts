import type * as en from '../en/credits';
import { listed } from './grammar';

export const credits: typeof en.credits = {
  unofficial: (games) =>
    `Dies ist ein inoffizielles Fanprojekt. ${listed(games)} gehören ihren Autoren und Verlagen, die es weder gemacht haben noch unterstützen. Wenn dir die Spiele gefallen, kauf bitte die Originale.`,
  ownWork: 'Code, Bilder, Geräusche und Musik sind für dieses Spiel entstanden, bis auf die Werke unten.',
  translations:
    'Die Übersetzungen hat ein Sprachmodell geschrieben. Wie du eine korrigierst oder eine Sprache ergänzt, steht im Quellcode unter docs/languages.md.',
  groups: { icons: 'Symbole, umgefärbt', fonts: 'Schriften', libraries: 'Bibliotheken' },
  licences: 'Vollständige Lizenzen',
};
