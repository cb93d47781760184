export const credits = {
  unofficial: (games: string[]) =>
    `This is an unofficial fan project. ${games.join(' and ')} belong to their designers and publishers, who have not made or endorsed it. If you enjoy the games, please buy the boxes.`,
  ownWork: 'The code, pictures, sounds and music were made for this game, apart from the works below.',
  translations:
    'A language model wrote the translations. To correct one or add a language, see docs/languages.md in the game’s source code.',
  groups: { icons: 'Icons, recoloured', fonts: 'Fonts', libraries: 'Libraries' },
  licences: 'Licences in full',
};
