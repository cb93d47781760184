import type * as en from '../en/credits';
import { listed } from './grammar';

export const credits: typeof en.credits = {
  unofficial: (games) =>
    `Ceci est un projet de fans non officiel. ${listed(games)} appartiennent à leurs auteurs et éditeurs, qui ne l’ont ni créé ni approuvé. Si ces jeux te plaisent, achète les boîtes.`,
  ownWork: 'Le code, les images, les sons et la musique ont été créés pour ce jeu, sauf les œuvres ci-dessous.',
  translations:
    'Les traductions ont été écrites par un modèle de langage. Pour en corriger une ou ajouter une langue, lis docs/languages.md dans le code source du jeu.',
  groups: { icons: 'Icônes, recolorées', fonts: 'Polices', libraries: 'Bibliothèques' },
  licences: 'Licences complètes',
};
