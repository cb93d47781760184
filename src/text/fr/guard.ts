import type * as en from '../en/guard';

export const guard: typeof en.guard = {
  crash: {
    title: 'Un problème est survenu',
    body: 'Recharge la page pour reprendre au dernier coup enregistré.',
  },
  download: {
    title: 'Une partie du jeu n’a pas été téléchargée',
    body: 'Vérifie ta connexion, puis recharge la page. Tout ce qui était enregistré est encore là.',
  },
  unsupported: {
    title: 'Ce navigateur est trop ancien pour le jeu',
    body: 'Mets-le à jour, ou ouvre cette page dans une version récente de Chrome, Safari, Firefox ou Edge. Sur iPhone, il faut au moins iOS 16.4.',
  },
  reload: 'Recharger',
  home: 'Aller à l’accueil',
  dismiss: 'Continuer quand même',
  details: 'Détails',
};
